#include "client/sdl/typesetter.hpp"

#include "common/text/unicode.hpp"

namespace hopline::client {
namespace {

constexpr std::uint64_t frames_kept = 60;
constexpr std::size_t most_widths = 4096;
constexpr int smallest_percent = 70;

bool is_hebrew(char32_t point) { return point >= 0x590 && point < 0x600; }
bool is_arabic(char32_t point) { return point >= 0x600 && point < 0x780; }

bool has_letters(TTF_Font* font, std::string_view text) {
  return std::ranges::all_of(code_points_of(text),
                             [&](char32_t point) { return TTF_GlyphIsProvided32(font, point) != 0; });
}

}  // namespace

Typesetter::Library::Library() {
  if (TTF_Init() != 0) throw sdl_error("cannot start the font library");
}

Typesetter::Typesetter(SDL_Renderer* renderer, const Assets& assets) : renderer_(renderer) {
  for (std::size_t index = 0; index < Assets::fonts.size(); ++index) {
    const std::string file = assets.font(index).string();
    fonts_.emplace_back(checked(TTF_OpenFont(file.c_str(), 16), "cannot read " + file));
  }
}

// A word stays in one font if any has all of it, so that its letters match and join.
std::vector<Typesetter::Run> Typesetter::runs_of(const std::string& text) const {
  std::vector<Run> runs;
  const auto add = [&](std::string_view part, bool anyway) {
    const auto found =
        std::ranges::find_if(fonts_, [&](const auto& font) { return has_letters(font.get(), part); });
    if (found == fonts_.end() && !anyway) return false;
    TTF_Font* font = (found == fonts_.end() ? fonts_[1] : *found).get();
    if (runs.empty() || runs.back().font != font) runs.push_back({font, "", code_points_of(part).front()});
    runs.back().text += part;
    return true;
  };
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view word = rest.substr(0, std::min(rest.find(' '), rest.size() - 1) + 1);
    rest.remove_prefix(word.size());
    if (code_points_of(word).empty() || add(word, false)) continue;
    for (const std::string_view character : characters_of(word)) add(character, true);
  }
  return runs;
}

void Typesetter::prepare(const Run& run, int size, int outline) {
  const bool arabic = is_arabic(run.first);
  const bool leftward = arabic || is_hebrew(run.first);
  TTF_SetFontSize(run.font, size);
  TTF_SetFontOutline(run.font, outline);
  TTF_SetFontDirection(run.font, leftward ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
  TTF_SetFontScriptName(run.font, arabic ? "Arab" : "Latn");
}

int Typesetter::width_of(const std::string& text, int size) {
  const auto [entry, is_new] = widths_.try_emplace({text, size});
  for (const Run& run : is_new ? runs_of(text) : std::vector<Run>{}) {
    prepare(run, size, 0);
    int width = 0;
    TTF_SizeUTF8(run.font, run.text.c_str(), &width, nullptr);
    entry->second += width;
  }
  return entry->second;
}

// All runs stand on one baseline, placed so that capitals are centred in the surface.
Surface Typesetter::render(const std::string& text, int size, int outline) const {
  std::vector<std::pair<Surface, SDL_Rect>> parts;
  const int height = size * 3 / 2 + 2 * outline;
  int x = 0;
  for (const Run& run : runs_of(text)) {
    prepare(run, size, 0);
    const int top = size * 11 / 10 - TTF_FontAscent(run.font);
    TTF_SetFontOutline(run.font, outline);
    Surface part(TTF_RenderUTF8_Blended(run.font, run.text.c_str(), {255, 255, 255, 255}));
    if (!part) continue;
    const int left = std::exchange(x, x + part->w - 2 * outline);
    parts.emplace_back(std::move(part), SDL_Rect{left, top, 0, 0});
  }
  Surface whole(
      checked(SDL_CreateRGBSurfaceWithFormat(0, x + 2 * outline + 1, height, 32, SDL_PIXELFORMAT_ARGB8888),
              "cannot draw text"));
  SDL_FillRect(whole.get(), nullptr, 0x00ffffff);
  for (auto& [part, place] : parts) SDL_BlitSurface(part.get(), nullptr, whole.get(), &place);
  return whole;
}

std::pair<std::string, int> Typesetter::fit(const std::string& text, int size, int most_width) {
  const int width = width_of(text, size);
  if (width <= most_width) return {text, size};
  const int smaller = std::max({size * most_width / width, size * smallest_percent / 100, 1});
  std::string cut = text;
  std::size_t keep = std::min(characters_of(text).size(), static_cast<std::size_t>(4 * most_width / smaller));
  while (keep > 1 && width_of(cut, smaller) > most_width + 2) cut = clean_text(text, --keep) + "…";
  return {cut, smaller};
}

const Typesetter::Line& Typesetter::line(const std::string& text, int size, int outline, int most_width) {
  const auto [entry, is_new] = lines_.try_emplace({text, size, outline, most_width});
  Line& line = entry->second;
  line.used_at = frame_;
  if (is_new) {
    const auto [fitted, fitted_size] = fit(text, size, most_width);
    line.letters = Image(renderer_, render(fitted, fitted_size, 0));
    if (outline > 0) line.outline = Image(renderer_, render(fitted, fitted_size, outline));
  }
  return line;
}

void Typesetter::end_frame() {
  ++frame_;
  std::erase_if(lines_, [&](const auto& entry) { return frame_ - entry.second.used_at > frames_kept; });
  if (widths_.size() > most_widths) widths_.clear();
}

}  // namespace hopline::client
