#include "core/input/decompress.h"

#define ZLIB_CONST
#include <brotli/decode.h>
#include <zlib.h>

#include <array>

#include "core/base/handle.h"

namespace trawl {
namespace {

using Chunk = std::array<std::uint8_t, 1 << 15>;

std::string gunzip(const std::uint8_t* next, std::size_t left, std::size_t max_bytes) {
  constexpr int gzip_or_zlib = 32;
  z_stream stream{.next_in = next, .avail_in = static_cast<uInt>(left)};
  inflateInit2(&stream, MAX_WBITS + gzip_or_zlib);
  const Handle<z_stream, inflateEnd> open(&stream);
  std::string plain;
  Chunk chunk;
  for (int state = Z_OK; state == Z_OK && plain.size() <= max_bytes;) {
    stream.next_out = chunk.data();
    stream.avail_out = chunk.size();
    state = inflate(&stream, Z_NO_FLUSH);
    plain.append(chunk.data(), stream.next_out);
  }
  return plain;
}

std::string unbrotli(const std::uint8_t* next, std::size_t left, std::size_t max_bytes) {
  const Handle<BrotliDecoderState, BrotliDecoderDestroyInstance> decoder(
      BrotliDecoderCreateInstance(nullptr, nullptr, nullptr));
  std::string plain;
  Chunk chunk;
  for (bool more = true; more && plain.size() <= max_bytes;) {
    auto* out = chunk.data();
    auto room = chunk.size();
    more = BrotliDecoderDecompressStream(decoder.get(), &left, &next, &room, &out, nullptr) ==
           BROTLI_DECODER_RESULT_NEEDS_MORE_OUTPUT;
    plain.append(chunk.data(), out);
  }
  return plain;
}

}  // namespace

std::optional<std::string> decompress(std::string_view bytes, std::string_view coding, std::size_t max_bytes) {
  auto plain = (coding == "br" ? unbrotli : gunzip)(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(),
                                                    max_bytes);
  return plain.empty() ? std::nullopt : std::optional(std::move(plain));
}

}  // namespace trawl
