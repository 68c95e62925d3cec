#include "core/input/warc_writer.h"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <zlib.h>

#include <algorithm>
#include <cstring>
#include <random>

#include "core/base/embedded.h"
#include "core/base/error.h"
#include "core/input/warc.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

std::string new_uuid() {
  std::random_device chance;
  return fmt::format("{:08x}-{:04x}-4{:03x}-{:04x}-{:04x}{:08x}", chance(), chance() & 0xFFFF, chance() & 0xFFF,
                     (chance() & 0x3FFF) | 0x8000, chance() & 0xFFFF, chance());
}

std::string gzipped(std::string bytes) {
  constexpr int with_gzip_header = 15 + 16;
  z_stream stream{};
  deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, with_gzip_header, 8, Z_DEFAULT_STRATEGY);
  std::string packed(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

}  // namespace

WarcWriter::WarcWriter(std::string path)
    : path_(std::move(path)), file_(open(path_.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666)) {
  if (!file_) throw Error("cannot write {}: {}", path_, std::strerror(errno));
  if (lseek(file_.get(), 0, SEEK_END) > 0 && !is_warc(ByteStream(path_).peek(100))) {
    throw Error("{} is no WARC file, and is left as it is", path_);
  }
  write("warcinfo", "Content-Type: application/warc-fields\r\n",
        fmt::format("software: trawl/{}\r\nformat: WARC File Format 1.1\r\nrobots: obey\r\n", version()));
}

void WarcWriter::add(const Response& response) {
  auto message = fmt::format("HTTP/1.1 {} {}\r\n", response.status, response.status == 200 ? "OK" : "Other");
  for (const auto& [name, value] : response.headers) {
    const auto is_it = [&](std::string_view other) { return equals_ignoring_case(name, other); };
    if (std::ranges::none_of(std::array{"Content-Encoding", "Transfer-Encoding", "Content-Length", "Set-Cookie"},
                             is_it)) {
      message += fmt::format("{}: {}\r\n", name, value);
    }
  }
  message += fmt::format("Content-Length: {}\r\n\r\n{}", response.body.size(), response.body);
  write("response",
        fmt::format("WARC-Target-URI: {}\r\nContent-Type: application/http; msgtype=response\r\n",
                    response.url.without_fragment().text()),
        message);
}

void WarcWriter::write(std::string_view type, const std::string& fields, const std::string& block) {
  auto record = fmt::format(
      "WARC/1.1\r\nWARC-Type: {}\r\nWARC-Record-ID: <urn:uuid:{}>\r\nWARC-Date: "
      "{:%Y-%m-%dT%H:%M:%SZ}\r\n{}Content-Length: {}\r\n\r\n{}\r\n\r\n",
      type, new_uuid(), fmt::gmtime(std::time(nullptr)), fields, block.size(), block);
  if (path_.ends_with(".gz")) record = gzipped(std::move(record));
  const std::lock_guard lock(mutex_);
  const auto end = lseek(file_.get(), 0, SEEK_END);
  errno = ENOSPC;
  if (::write(file_.get(), record.data(), record.size()) == std::ssize(record)) return;
  const auto* cause = std::strerror(errno);
  // Half a record would cost all that are added after it.
  std::ignore = ftruncate(file_.get(), end);
  throw Error("cannot write {}: {}", path_, cause);
}

}  // namespace trawl
