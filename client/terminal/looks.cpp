#include "client/terminal/looks.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "client/terminal/grid.hpp"
#include "client/terminal/look.hpp"
#include "client/ui/catalogue.hpp"
#include "common/scene/game_look.hpp"
#include "common/system/toml_file.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client::terminal {
namespace {

using Palette = std::map<Shade, TerminalColor>;

constexpr std::string_view common_file = "common.toml";

// Among a look's inks or papers, it stands for the pose's own tint.
constexpr Shade tinted = '*';

// Keys that are there already stay.
void add_missing_keys(toml::table& table, const toml::table& from) {
  for (const auto& [key, node] : from) table.insert(key, node);
}

// The common file, with the looks of all the others added to it.
toml::table read_folder(const std::filesystem::path& folder) {
  toml::table all = read_toml(folder / common_file);
  toml::table* looks = all["looks"].as_table();
  if (!looks) return all;

  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() != ".toml") continue;

    const toml::table file = read_toml(entry.path());
    if (const toml::table* more = file["looks"].as_table()) add_missing_keys(*looks, *more);
  }
  return all;
}

Palette read_palette(const toml::table& table) {
  constexpr short white = 7;

  Palette palette;
  for (const auto& [shade, node] : table) {
    const toml::node_view numbers(node);
    palette[*shade.data()] = {numbers[0].value_or(white), numbers[1].value_or(white)};
  }
  return palette;
}

// Every list in a look starts again when it runs out. Empty if there is no such list.
toml::node_view<const toml::node> cyclic_element(const toml::table& entry, std::string_view key,
                                                 std::size_t index) {
  const toml::array* list = entry[key].as_array();
  if (!list || list->empty()) return {};

  return entry[key][index % list->size()];
}

Shade cyclic_shade(const std::string& line, std::size_t index) {
  if (line.empty()) throw std::invalid_argument("a line of inks, papers or tints is empty");
  return line[index % line.size()];
}

// With whatever it takes from the kind that it is `like`.
toml::table kind_entry(const toml::table& file, std::string_view kind) {
  const toml::table* found = file["looks"][kind].as_table();
  if (!found) throw std::invalid_argument("it has no look");

  toml::table entry = *found;
  if (const auto like = entry["like"].value<std::string>()) add_missing_keys(entry, kind_entry(file, *like));
  return entry;
}

// The pose's own keys, and the kind's for the rest.
toml::table pose_entry(const toml::table& kind, std::size_t pose) {
  const toml::table* own = cyclic_element(kind, "poses", pose).as_table();

  toml::table entry = own ? *own : toml::table{};
  add_missing_keys(entry, kind);
  return entry;
}

std::u32string read_letters(const toml::table& entry, std::size_t row, bool ascii) {
  const std::string_view key = ascii && entry.contains("ascii") ? "ascii" : "rows";
  std::u32string letters = code_points_of(cyclic_element(entry, key, row).value_or(std::string()));

  if (letters.empty()) throw std::invalid_argument("a row is empty");
  if (ascii && std::ranges::max(letters) > '~') throw std::invalid_argument("a row is not ASCII");
  return letters;
}

std::vector<Cell> read_row(const toml::table& entry, std::size_t row, std::size_t pose, bool ascii) {
  const std::u32string letters = read_letters(entry, row, ascii);
  const std::string inks = cyclic_element(entry, "inks", row).value_or(std::string{shades::cream});
  const std::string papers = cyclic_element(entry, "papers", row).value_or(std::string{shades::clear});
  const std::string tints = entry["tints"].value_or(std::string{shades::cream});

  const auto shade_at = [&](const std::string& line, std::size_t column) {
    const Shade shade = cyclic_shade(line, column);
    return shade == tinted ? cyclic_shade(tints, pose) : shade;
  };

  std::vector<Cell> cells(entry["columns"].value_or(letters.size()));
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const auto letter = static_cast<wchar_t>(letters[column % letters.size()]);
    cells[column] = {{letter}, {shade_at(inks, column), shade_at(papers, column)}};
  }
  return cells;
}

Look read_look(const toml::table& kind, std::size_t pose, bool ascii) {
  if (kind["hidden"].value_or(false)) return {};

  const toml::table entry = pose_entry(kind, pose);
  const toml::array* rows = entry["rows"].as_array();
  if (!rows) throw std::invalid_argument("it has no rows");

  Look look{.foot = entry["foot"].value_or(0.0F)};
  for (std::size_t row = 0; row < rows->size(); ++row) look.rows.push_back(read_row(entry, row, pose, ascii));
  return look;
}

void check_look(const Look& look, const Palette& palette) {
  for (const std::vector<Cell>& row : look.rows) {
    if (std::ssize(row) != look.width()) throw std::invalid_argument("its rows differ in length");

    for (const Cell& cell : row) {
      const bool knows_ink = palette.contains(cell.pen.ink);
      const bool knows_paper = cell.pen.paper == shades::clear || palette.contains(cell.pen.paper);
      if (!knows_ink || !knows_paper)
        throw std::invalid_argument("it uses a letter that is not in the palette");
    }
  }
}

std::vector<Look> read_poses(const toml::table& file, SpriteInfo sprite, const Palette& palette, bool ascii) {
  const toml::table entry = kind_entry(file, sprite.kind);

  std::vector<Look> poses(static_cast<std::size_t>(sprite.poses));
  for (std::size_t pose = 0; pose < poses.size(); ++pose) {
    poses[pose] = read_look(entry, pose, ascii);
    check_look(poses[pose], palette);
  }
  return poses;
}

}  // namespace

Looks::Looks(const std::filesystem::path& folder, bool ascii) {
  const toml::table file = read_folder(folder);

  const toml::table* palette = file["palette"].as_table();
  if (!palette) throw BadFile((folder / common_file).string() + " has no palette");
  palette_ = read_palette(*palette);

  for (const SpriteInfo& sprite : all_sprites()) {
    try {
      looks_[sprite.kind] = read_poses(file, sprite, palette_, ascii);
    } catch (const std::invalid_argument& error) {
      throw BadFile(fmt::format("{}: {}: {}", folder.string(), sprite.kind, error.what()));
    }
  }
}

const Look& Looks::of(std::string_view kind, int pose) const {
  static const Look hidden;
  if (kind.empty()) return hidden;

  return looks_.at(kind).at(static_cast<std::size_t>(pose));
}

}  // namespace hopline::client::terminal
