// A menu as data. Screens build one for each frame; a front end lays it out in its own way.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/ui/qr_code.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

using Action = std::function<void()>;

struct Picture {
  std::string_view kind;
  int pose = 0;
};

// Something to choose.
struct Item {
  Text label;
  Action activate;
  Text value;
  std::function<void(int)> adjust;  // left is -1, right is 1
  std::optional<float> level;       // a slider, from 0 to 1
  std::function<void(float)> slide;
  Text hint;  // shown while it has the focus
  Picture picture;
  bool beside = false;  // on the same line as the item before
  bool dimmed = false;
  bool marked = false;         // the one in use
  bool is_typing_aid = false;  // of no use where the system has a keyboard of its own
};

// A line of a table.
struct Row {
  Text rank;
  Picture picture;
  Text title;
  Text detail;
  std::vector<Text> cells;
  std::optional<Picture> mark;  // an empty one keeps its room
  bool highlighted = false;
  bool is_header = false;
};

struct Page {
  enum class Style : std::uint8_t {
    dialog,
    wide,
    split,  // the rows are beside the items
    title,
    bar,    // along the foot, leaving the game in sight
    aside,  // it shares the screen with the scene
  };
  enum class Mood : std::uint8_t { plain, glad, sad };

  std::string_view id;  // tells one page from another, in any language
  Style style = Style::dialog;
  Mood mood = Mood::plain;
  Picture picture;
  Text heading;
  std::vector<Text> lines;
  std::optional<std::string> field;  // text being typed
  std::string composition;           // what an input method is making, after the field's text
  bool is_secret = false;            // the field shows only how long its text is
  std::shared_ptr<const QrCode> qr_code;
  std::vector<Row> rows;
  std::vector<Item> items;
  std::vector<Text> notes;  // small, at the foot
  Action back;
  bool any_click_chooses = false;  // a click beside its items counts as one on the first
};

inline Item beside(Item item) {
  item.beside = true;
  return item;
}

Item toggle(Text label, bool on, const std::function<void(bool)>& set);
// Choosing it steps forward, so that it needs no left and right.
Item stepper(Text label, Text value, const std::function<void(int)>& adjust);

// Labels that each stand by themselves, on one line with dots between them.
Text dotted_list(const std::vector<Text>& labels);

// `index + step`, round and round `count` values.
std::size_t cycled(std::size_t index, int step, std::size_t count);

// The items of each line, as the index of the first and their number.
struct ItemLine {
  std::size_t first = 0;
  std::size_t count = 0;
};
std::vector<ItemLine> lines_of(const std::vector<Item>& items);

// Where the focus goes for a step across (`dx`) or down (`dy`).
std::size_t moved_focus(const std::vector<Item>& items, std::size_t focus, int dx, int dy);

}  // namespace hopline::client
