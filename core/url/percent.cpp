#include "core/url/percent.h"

#include "core/text/ascii.h"

namespace trawl {

std::string percent_encode(std::string_view bytes, std::string_view also) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string encoded;
  encoded.reserve(bytes.size());
  for (const char c : bytes) {
    const auto byte = static_cast<unsigned char>(c);
    if (is_alphanumeric(c) || (byte >= 0x20 && byte < 0x7F && also.find(c) == std::string_view::npos)) {
      encoded += c;
    } else {
      encoded += {'%', digits[byte >> 4], digits[byte & 15]};
    }
  }
  return encoded;
}

std::string percent_decode(std::string_view text) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char* digits = text.begin() + at + 1;
    unsigned char byte = 0;
    if (text[at] == '%' && at + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
      bytes += static_cast<char>(byte);
      at += 2;
    } else {
      bytes += text[at];
    }
  }
  return bytes;
}

std::string encode_component(std::string_view bytes) {
  return percent_encode(bytes, R"( !"#$%&'()+,/:;<=>?@[\]^`{|}~)");
}

std::string form_encode(std::string_view bytes) { return replace_all(encode_component(bytes), "%20", "+"); }

}  // namespace trawl
