#include "server/records/lookalikes.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>

#include "common/text/friendly_names.hpp"
#include "common/text/unicode.hpp"

namespace hopline::server {
namespace {

struct Shape {
  std::u32string_view plain;
  std::u32string_view twins;
};

// Greek, Cyrillic, Armenian, Cherokee, Lisu, small capitals and the like. Unicode's own decompositions
// already cover wide, bold and circled letters.
constexpr auto letter_shapes = std::to_array<Shape>({
    {U"a", U"ΑαАаɑᴀᎪꓮᗅ⍺"},
    {U"b", U"ΒβВвЬьʙƄƀᏴꓐᗷ"},
    {U"c", U"ϹϲСсᴄᏟꓚⲤⲥƈ"},
    {U"d", U"ԀԁᴅᎠꓓᗞĐđÐð"},
    {U"e", U"ΕεЕеᴇᎬꓰҽ℮"},
    {U"f", U"ϜϝꜰꓝƑƒ"},
    {U"g", U"ɡɢԌԍցᏀꓖ"},
    {U"h", U"ΗНнҺһʜհᎻꓧĦħ"},
    {U"j", U"ͿϳЈјᴊȷᎫꓙ"},
    {U"k", U"ΚκКкᴋĸᏦꓗ"},
    {U"l", U"Ii1|ıɪɩʟΙιІіӀӏǀᎥᏞꓲꓡŁł∣"},
    {U"rn", U"MmΜМмᴍᎷꓟ"},
    {U"n", U"ΝηпɴոռꓠƝɲŊŋ"},
    {U"o", U"0ΟοσОоᴏՕօꓳⲞⲟØø〇०๐٥"},
    {U"p", U"ΡρРрᴘᏢꓑⲢⲣ"},
    {U"q", U"Ԛԛգզ"},
    {U"r", U"ʀгГᎡᏒꓣ"},
    {U"s", U"ЅѕꜱՏᏚꓢ"},
    {U"t", U"ΤτТтᴛᎢꓔŦŧ"},
    {U"u", U"υᴜՍսꓴ"},
    {U"v", U"νѴѵᴠᏙꓦ"},
    {U"w", U"ԜԝѡᴡᎳꓪ"},
    {U"x", U"ΧχХхꓫ×"},
    {U"y", U"ΥγУуҮүʏᎩꓬ"},
    {U"z", U"ΖᴢᏃꓜ"},
    {U"3", U"ЗзƷʒ"},
    {U"6", U"Бб"},
    {U"一", U"ー"},
    {U"力", U"カ"},
    {U"工", U"エ"},
    {U"口", U"ロ囗"},
    {U"二", U"ニ"},
    {U"卜", U"ト"},
    {U"八", U"ハ"},
    {U"夕", U"タ"},
    {U"へ", U"ヘ"},
});

std::u32string with_plain_shapes(std::u32string_view letters) {
  static const auto plain_forms = [] {
    std::unordered_map<char32_t, std::u32string_view> forms;
    for (const Shape& shape : letter_shapes) {
      for (const char32_t twin : shape.twins) forms[twin] = shape.plain;
    }
    return forms;
  }();

  std::u32string plain;
  for (const char32_t& letter : letters) {
    const auto found = plain_forms.find(letter);
    plain += found == plain_forms.end() ? std::u32string_view(&letter, 1) : found->second;
  }
  return plain;
}

std::u32string decomposed(const std::string& text) {
  const auto* const bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.c_str());
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> parts(utf8proc_NFKD(bytes), &std::free);
  return code_points_of(reinterpret_cast<const char*>(parts.get()));
}

// Only the accents of Latin, Greek and Cyrillic: in other scripts a mark makes another syllable.
bool is_trimming(char32_t point) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(point));
  const bool is_punctuation = category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO;
  const bool is_accent = point >= 0x300 && point <= 0x36f;
  return is_punctuation || is_accent || point == ' ';
}

std::set<std::string> default_keys() {
  std::set keys{name_key(nameless)};
  for (const char* temperament : temperaments) {
    for (const char* dweller : pond_dwellers)
      keys.insert(name_key(fmt::format("{} {}", temperament, dweller)));
  }
  return keys;
}

}  // namespace

// Shapes are compared before case and after it, since a capital and its small letter may have different
// twins.
std::string name_key(std::string_view name) {
  std::u32string letters = with_plain_shapes(decomposed(without_invisibles(clean_text(name, name.size()))));
  for (char32_t& letter : letters)
    letter = static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(letter)));

  std::string whole;
  std::string trimmed;
  for (const char32_t letter : with_plain_shapes(letters)) {
    whole += utf8_of(letter);
    if (!is_trimming(letter)) trimmed += utf8_of(letter);
  }
  return trimmed.empty() ? whole : trimmed;
}

bool is_default_name(std::string_view name) {
  static const std::set<std::string> keys = default_keys();

  const std::string_view before_digits = name.substr(0, name.find_last_not_of("0123456789") + 1);
  return keys.contains(name_key(before_digits.ends_with(' ') ? before_digits : name));
}

}  // namespace hopline::server
