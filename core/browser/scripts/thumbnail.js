// Decodes an image where it can do no harm, and draws it small.

/** `width height JPEG` with the JPEG in Base64; "-" if it is no image; "" until it is known. */
var trawlThumbnail = "";

/** @type {(base64: string, side: number) => Promise<void>} */
var trawlShrink = async (base64, side) => {
  trawlThumbnail = "";
  try {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const scale = Math.min(1, side / Math.max(image.width, image.height));
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [image.width, image.height].map((length) => Math.ceil(length * scale));
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.imageSmoothingQuality = "medium";
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    trawlThumbnail = `${image.width} ${image.height} ${canvas.toDataURL("image/jpeg", 0.8).split(",")[1]}`;
    image.close();
  } catch {
    trawlThumbnail = "-";
  }
  Object.assign(globalThis, { trawlThumbnail });
};

Object.assign(globalThis, { trawlShrink });
