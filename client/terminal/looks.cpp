#include "client/terminal/looks.hpp"

#include <fmt/format.h>

#include "client/desktop/assets.hpp"
#include "common/system/toml_file.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client::terminal {
namespace {

constexpr std::string_view common_file = "common.toml";
// In pairs.
constexpr std::wstring_view mirror_images = L"/\\()[]<>▟▙▜▛▗▖▝▘▚▞▐▌◖◗";

wchar_t mirror_image(wchar_t letter) {
  const std::size_t at = mirror_images.find(letter);
  return at == std::wstring_view::npos ? letter : mirror_images[at ^ 1U];
}

// Keys that are there already stay.
void fill_in(toml::table& table, const toml::table& from) {
  for (const auto& [key, node] : from) table.insert(key, node);
}

// The common file, with the looks of all the others added to it.
toml::table read_folder(const std::filesystem::path& folder) {
  toml::table all = read_toml(folder / common_file);
  toml::table* looks = all["looks"].as_table();
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() != ".toml") continue;
    const toml::table file = read_toml(entry.path());
    if (const toml::table* more = file["looks"].as_table(); more && looks) fill_in(*looks, *more);
  }
  return all;
}

toml::table entry_for(const toml::table& file, std::string_view kind) {
  const toml::table* found = file["looks"][kind].as_table();
  if (!found) throw std::invalid_argument("it has no look");
  toml::table entry = *found;
  if (const auto like = entry["like"].value<std::string>()) fill_in(entry, entry_for(file, *like));
  return entry;
}

std::string line_of(const toml::table& entry, std::string_view key, std::size_t row, const char* otherwise) {
  const toml::array* lines = entry[key].as_array();
  return lines != nullptr && !lines->empty() ? (*lines)[row % lines->size()].value_or(std::string(otherwise))
                                             : otherwise;
}

std::vector<Cell> row_from(const toml::table& entry, std::size_t row, std::size_t pose, bool ascii) {
  const std::u32string letters =
      code_points_of(line_of(entry, ascii && entry.contains("ascii") ? "ascii" : "rows", row, ""));
  if (letters.empty() || (ascii && std::ranges::max(letters) > '~'))
    throw std::invalid_argument("a row is empty, or is not ASCII");
  const std::string tints = entry["tints"].value_or(std::string("w"));
  const auto shade = [&](const std::string& line, std::size_t column) {
    const Shade given = line.at(column % std::max<std::size_t>(line.size(), 1));
    return given == '*' ? tints.at(pose % std::max<std::size_t>(tints.size(), 1)) : given;
  };
  const std::string inks = line_of(entry, "inks", row, "w");
  const std::string papers = line_of(entry, "papers", row, " ");
  std::vector<Cell> cells(entry["columns"].value_or(letters.size()));
  for (std::size_t column = 0; column < cells.size(); ++column) {
    cells[column] = {{static_cast<wchar_t>(letters[column % letters.size()])},
                     {shade(inks, column), shade(papers, column)}};
  }
  return cells;
}

Look look_from(const toml::table& kind, std::size_t pose, bool ascii) {
  if (kind["hidden"].value_or(false)) return {};
  const toml::array* poses = kind["poses"].as_array();
  const toml::table* own =
      poses != nullptr && !poses->empty() ? (*poses)[pose % poses->size()].as_table() : nullptr;
  toml::table entry = own ? *own : toml::table{};
  fill_in(entry, kind);
  const toml::array* rows = entry["rows"].as_array();
  if (!rows) throw std::invalid_argument("it has no rows");
  Look look{.foot = entry["foot"].value_or(0.0F)};
  for (std::size_t row = 0; row < rows->size(); ++row) {
    look.rows.push_back(row_from(entry, row, pose, ascii));
    if (std::ssize(look.rows.back()) != look.width())
      throw std::invalid_argument("its rows differ in length");
  }
  return look;
}

void check_shades(const Look& look, const std::map<Shade, TerminalColor>& palette) {
  for (const std::vector<Cell>& row : look.rows) {
    for (const Cell& cell : row) {
      const bool known =
          palette.contains(cell.pen.ink) && (cell.pen.paper == ' ' || palette.contains(cell.pen.paper));
      if (!known) throw std::invalid_argument("it uses a letter that is not in the palette");
    }
  }
}

}  // namespace

Look Look::front(int columns) const {
  Look part = *this;
  for (std::vector<Cell>& row : part.rows) row.erase(row.begin(), row.end() - std::min(columns, width()));
  return part;
}

void Look::stamp(Grid& grid, int left, int top, bool mirrored, bool stands_out) const {
  for (int y = top; const std::vector<Cell>& row : rows) {
    for (int x = 0; const Cell& cell : row) {
      const int column = left + (mirrored ? width() - 1 - x : x);
      const wchar_t letter = mirrored ? mirror_image(cell.letters[0]) : cell.letters[0];
      if (letter != ' ' || cell.pen.paper != ' ')
        grid.put(column, y, letter, {cell.pen.ink, cell.pen.paper, stands_out});
      ++x;
    }
    ++y;
  }
}

Looks::Looks(const std::filesystem::path& folder, bool ascii) {
  const toml::table table = read_folder(folder);
  const toml::table* palette = table["palette"].as_table();
  if (!palette) throw BadFile((folder / common_file).string() + " has no palette");
  for (const auto& [key, node] : *palette) {
    const toml::node_view pair(node);
    palette_[*key.data()] = {pair[0].value_or(short{7}), pair[1].value_or(short{7})};
  }
  for (const SpriteInfo& sprite : all_sprites()) {
    try {
      const toml::table entry = entry_for(table, sprite.kind);
      for (std::size_t pose = 0; std::cmp_less(pose, sprite.poses); ++pose) {
        check_shades(looks_[sprite.kind].emplace_back(look_from(entry, pose, ascii)), palette_);
      }
    } catch (const std::logic_error& error) {
      throw BadFile(fmt::format("{}: {}: {}", folder.string(), sprite.kind, error.what()));
    }
  }
}

const Look& Looks::of(std::string_view kind, int pose) const {
  static const Look hidden;
  return kind.empty() ? hidden : looks_.at(kind).at(static_cast<std::size_t>(pose));
}

}  // namespace hopline::client::terminal
