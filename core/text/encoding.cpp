#include "core/text/encoding.h"

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include "core/base/error.h"
#include "core/base/handle.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

using Converter = Handle<UConverter, ucnv_close>;

/// The web's encodings are supersets of those that ICU knows by the same names.
std::string icu_name(std::string_view encoding) {
  constexpr std::pair<std::string_view, std::string_view> others[] = {
      {"Big5", "Big5-HKSCS"},         {"Shift_JIS", "windows-31j"},       {"EUC-KR", "windows-949"},
      {"ISO-8859-8-I", "ISO-8859-8"}, {"x-user-defined", "windows-1252"}, {"ISO-8859-16", "ISO-8859-2"}};
  for (const auto& [web, icu] : others) {
    if (equals_ignoring_case(encoding, web)) return std::string(icu);
  }
  return std::string(encoding);
}

Converter open_converter(std::string_view encoding) {
  UErrorCode status = U_ZERO_ERROR;
  Converter converter(ucnv_open(icu_name(encoding).c_str(), &status));
  if (U_FAILURE(status)) throw Error("the encoding {} is not supported", encoding);
  return converter;
}

/// https://encoding.spec.whatwg.org/#gb18030-decoder reads the byte 0x80 as Windows writes it.
void substitute_in_gb18030(const void* context, UConverterToUnicodeArgs* arguments, const char* bytes,
                           std::int32_t length, UConverterCallbackReason reason, UErrorCode* status) {
  if (reason > UCNV_IRREGULAR || std::string_view(bytes, length) != "\x80") {
    UCNV_TO_U_CALLBACK_SUBSTITUTE(context, arguments, bytes, length, reason, status);
    return;
  }
  *status = U_ZERO_ERROR;
  ucnv_cbToUWriteUChars(arguments, u"€", 1, 0, status);
}

std::int32_t length_of(std::string_view bytes) { return static_cast<std::int32_t>(bytes.size()); }

}  // namespace

bool is_utf8(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, bytes.begin(), length_of(bytes), &status);
  return status != U_INVALID_CHAR_FOUND;
}

std::string decode(std::string_view bytes, std::string_view encoding) {
  if (encoding == utf8 && is_utf8(bytes)) return std::string(bytes);
  const bool is_chinese = equals_ignoring_case(encoding, "GBK") || equals_ignoring_case(encoding, "gb18030");
  const auto converter = open_converter(is_chinese ? "gb18030" : encoding);
  UErrorCode status = U_ZERO_ERROR;
  if (is_chinese) ucnv_setToUCallBack(converter.get(), substitute_in_gb18030, nullptr, nullptr, nullptr, &status);
  std::string text;
  return icu::UnicodeString(bytes.begin(), length_of(bytes), converter.get(), status).toUTF8String(text);
}

std::string encode(std::string_view text, std::string_view encoding) {
  if (encoding == utf8) return std::string(text);
  // The standard reads Hong Kong's additions to Big5, and does not write them.
  const auto converter = open_converter(equals_ignoring_case(encoding, "Big5") ? "windows-950" : encoding);
  UErrorCode status = U_ZERO_ERROR;
  ucnv_setFromUCallBack(converter.get(), UCNV_FROM_U_CALLBACK_ESCAPE, UCNV_ESCAPE_XML_DEC, nullptr, nullptr, &status);
  const auto characters = icu::UnicodeString::fromUTF8(text);
  std::string bytes(static_cast<std::size_t>(characters.extract(nullptr, 0, converter.get(), status)), '\0');
  status = U_ZERO_ERROR;
  characters.extract(bytes.data(), length_of(bytes), converter.get(), status);
  return bytes;
}

std::string detect_encoding(std::string_view bytes) {
  if (is_utf8(bytes)) return std::string(utf8);
  UErrorCode status = U_ZERO_ERROR;
  const Handle<UCharsetDetector, ucsdet_close> detector(ucsdet_open(&status));
  ucsdet_enableInputFilter(detector.get(), true);
  ucsdet_setText(detector.get(), bytes.begin(), length_of(bytes), &status);
  const UCharsetMatch* match = ucsdet_detect(detector.get(), &status);
  return match ? ucsdet_getName(match, &status) : "";
}

std::string decode_text_file(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  std::int32_t mark_length = 0;
  const char* marked = ucnv_detectUnicodeSignature(bytes.begin(), length_of(bytes), &mark_length, &status);
  return decode(bytes.substr(static_cast<std::size_t>(mark_length)), marked ? marked : utf8);
}

}  // namespace trawl
