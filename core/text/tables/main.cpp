// Writes the source of the table in core/text/simplified.h. ICU takes longer to load its transliterator than most
// commands take in all, so the build asks it once.
#include <unicode/translit.h>
#include <unicode/uchar.h>

#include <fstream>
#include <memory>

int main(int count, char** words) {
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<icu::Transliterator> simplifier(
      icu::Transliterator::createInstance("Traditional-Simplified", UTRANS_FORWARD, status));
  if (count != 2 || U_FAILURE(status)) return 1;
  std::ofstream out(words[1]);
  out << "#include \"core/text/simplified.h\"\nstd::span<const trawl::Simplification> trawl::simplifications() {\n"
         "static constexpr Simplification table[] = {\n";
  for (UChar32 traditional = 0; traditional <= UCHAR_MAX_VALUE; ++traditional) {
    if (!u_hasBinaryProperty(traditional, UCHAR_IDEOGRAPHIC)) continue;
    icu::UnicodeString character(traditional);
    simplifier->transliterate(character);
    std::string simple;
    if (character.char32At(0) != traditional) {
      out << '{' << traditional << ", \"" << character.toUTF8String(simple) << "\"},\n";
    }
  }
  out << "};\nreturn table;\n}\n";
  return out.flush() ? 0 : 1;
}
