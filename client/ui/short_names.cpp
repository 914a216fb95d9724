#include "client/ui/short_names.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "client/ui/page.hpp"
#include "client/ui/view.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {
namespace {

using Characters = std::vector<std::string_view>;

// Keeps `head` characters from the start, and `tail` more that stop `dropped` short of the end.
struct Cut {
  std::size_t head = 0;
  std::size_t tail = 0;
  std::size_t dropped = 0;
};

std::string apply_cut(Cut cut, const Characters& name) {
  const std::size_t tail_end = name.size() - std::min(cut.dropped, name.size());
  std::string text;

  for (std::size_t index = 0; index < std::min(cut.head, name.size()); ++index) text += name[index];
  text += "…";
  for (std::size_t index = tail_end - std::min(cut.tail, tail_end); index < tail_end; ++index)
    text += name[index];
  return text;
}

// The most natural first: the end goes, then the middle, and then ever more of the start.
std::vector<Cut> cuts_keeping(std::size_t kept, std::size_t length) {
  std::vector<Cut> cuts{{.head = kept}};

  for (std::size_t tail = std::max<std::size_t>(1, kept / 2); tail <= kept; ++tail) {
    for (std::size_t dropped = 0; kept + dropped < length; ++dropped)
      cuts.push_back({kept - tail, tail, dropped});
  }
  return cuts;
}

std::string distinct_cut(const Characters& name, std::size_t kept, const std::vector<Characters>& others) {
  for (const Cut cut : cuts_keeping(kept, name.size())) {
    std::string text = apply_cut(cut, name);
    const auto reads_the_same = [&](const Characters& other) { return apply_cut(cut, other) == text; };
    if (std::ranges::none_of(others, reads_the_same)) return text;
  }
  return apply_cut({.head = kept}, name);
}

}  // namespace

std::string short_name(const std::string& name, const std::vector<std::string>& others,
                       const std::function<bool(const std::string&)>& fits) {
  if (fits(name)) return name;

  std::vector<Characters> rivals;
  for (const std::string& other : others) {
    if (other != name) rivals.push_back(characters_of(other));
  }

  // What is longer than any name is a sentence, whose end is cut as it is drawn.
  const Characters characters = characters_of(name);
  if (characters.size() > longest_name) return name;

  std::string text = name;
  for (std::size_t length = characters.size(); length > 1 && !fits(text); --length)
    text = distinct_cut(characters, length - 1, rivals);
  return text;
}

std::vector<std::string> names_of(const std::vector<Racer>& racers) {
  std::vector<std::string> names;
  names.reserve(racers.size());
  for (const Racer& racer : racers) names.push_back(racer.name);
  return names;
}

std::vector<std::string> names_of(const std::vector<Row>& rows) {
  std::vector<std::string> names;
  names.reserve(rows.size());
  for (const Row& row : rows) names.push_back(row.title.str());
  return names;
}

}  // namespace hopline::client
