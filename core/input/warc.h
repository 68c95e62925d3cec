#pragma once

#include "core/input/byte_stream.h"
#include "core/net/http.h"

/// https://iipc.github.io/warc-specifications/specifications/warc-format/warc-1.1/
namespace trawl {

bool is_warc(std::string_view first_bytes);

/// The next HTML page that a server sent with status 200, or that was stored as a resource; nothing at the end.
/// A page that is too large or cannot be decoded has a `failure`. Damage to the file is an `Error`.
std::optional<Response> next_archived_page(ByteStream& warc, std::size_t max_bytes);

}  // namespace trawl
