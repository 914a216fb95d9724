#include "client/screens/sofa_screen.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/screens/friendly_name.hpp"
#include "client/screens/name_item.hpp"
#include "client/screens/sofa.hpp"
#include "client/ui/catalogue.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/page.hpp"
#include "common/scene/characters.hpp"
#include "common/sim/replay.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {
namespace {

Text controls_of(const Sitter& sitter) {
  if (sitter.is_unplugged) return tr("Unplugged. Press a button on any pad");
  if (is_pad(sitter.device)) return tr("Pad, with A and X");
  if (sitter.device == Device::arrows) return tr("Arrows, with Enter and right Shift");
  return tr("{up} {left} {down} {right}, with {primary} and {secondary}");
}

Picture device_picture(const Sitter& sitter) {
  if (is_pad(sitter.device)) return {"party/pad", sitter.is_unplugged ? 1 : 0};
  return {"party/keys", sitter.device == Device::arrows ? 1 : 0};
}

}  // namespace

std::optional<Page> SofaScreen::page() {
  Page page{
      .id = "sofa",
      .style = Page::Style::split,
      .heading = tr("Who is playing?"),
      .lines = {tr("Up to four share this screen. Left and right choose your frog.")},
      .notes = {needs_.key_bindings.fill_in(tr("{secondary}, right Shift or a pad's X gives your seat up."))},
      .back = needs_.navigator.closer()};

  for (const Sitter& sitter : sitters()) page.rows.push_back(sitter_row(sitter));
  for (const Device half : {Device::letters, Device::arrows}) {
    const bool is_free = !needs_.player.sofa().holder_of(half) && !needs_.key_bindings.is_by_touch();
    if (is_free) page.rows.push_back(free_row(half));
  }
  page.rows.resize(most_on_a_sofa, free_row(pad_device(0)));

  if (needs_.key_bindings.is_by_touch())
    page.lines = {tr("Each of you needs a pad or a keyboard. For friends with phones, choose Online.")};

  page.items = ways_on();
  for (std::size_t index = 0; index < sitters().size(); ++index) page.items.push_back(rename_item(index));
  if (!is_in_a_room_) page.items.push_back(needs_.navigator.back_item());
  return page;
}

std::vector<Item> SofaScreen::ways_on() const {
  if (is_in_a_room_) return {{tr("Done"), needs_.navigator.closer()}};

  return {{.label = tr("Play here"),
           .activate = [this] { needs_.routes.play_party(); },
           .hint = tr("Any game, or a cup, with bots if you like.")},
          {.label = tr("Online"),
           .activate = [this] { needs_.routes.open_online(); },
           .hint = tr("All of you join a room, or host one.")}};
}

Row SofaScreen::sitter_row(const Sitter& sitter) const {
  return {.picture = {character_at(sitter.player.character).portrait},
          .title = Text::verbatim(sitter.player.name),
          .detail = needs_.key_bindings.fill_in(controls_of(sitter)),
          .mark = device_picture(sitter),
          .highlighted = true};
}

Row SofaScreen::free_row(Device device) const {
  const Sitter nobody{.device = device};
  return {.picture = device_picture(nobody),
          .title = tr("Press to join"),
          .detail = needs_.key_bindings.fill_in(controls_of(nobody))};
}

// A guest's name is for this evening alone.
Item SofaScreen::rename_item(std::size_t index) const {
  const std::string name = sitters()[index].player.name;
  const auto answer = [this, index](const std::string& typed) {
    sitters()[index].player.name = clean_name(typed);
  };
  const auto ask = [this, name, answer] { needs_.routes.ask(name_question(name, answer)); };
  return {tr("Rename {name}", {{"name", name}}), ask};
}

bool SofaScreen::press(Key key) {
  const Sofa& sofa = needs_.player.sofa();
  const std::optional<std::size_t> holder = sofa.holder();
  const bool is_play = button_of(key) || key == Key::confirm;
  if (sofa.in_hand() == Device::pointer) return false;

  if (!holder) {
    if (is_play) sit_down(sofa.in_hand());
    return is_play;
  }

  // One pad's B must not send everyone home.
  const bool gives_up = key == Key::secondary || (key == Key::back && is_pad(sofa.in_hand()));
  const bool turns = key == Key::left || key == Key::right;
  if (gives_up) stand_up(*holder);
  if (turns) change_frog(sitters()[*holder], key == Key::left ? -1 : 1);
  return gives_up || turns;
}

void SofaScreen::sit_down(Device device) {
  if (sitters().size() == most_on_a_sofa) {
    needs_.navigator.play(sounds::error);
    return;
  }

  needs_.navigator.play(sounds::join);
  if (sitters().empty()) {
    sitters().push_back({needs_.player.owner(), device});
    return;
  }

  sitters().push_back({{friendly_name(needs_.entropy), sitters().back().player.character}, device});
  change_frog(sitters().back(), 1);
}

void SofaScreen::stand_up(std::size_t index) {
  sitters().erase(sitters().begin() + static_cast<std::ptrdiff_t>(index));
  needs_.navigator.play(sounds::leave);
}

// Every frog is lent for a party, but to one person at a time.
void SofaScreen::change_frog(Sitter& sitter, int step) {
  const auto frog_of = [](const Sitter& each) { return each.player.character; };

  std::uint8_t& frog = sitter.player.character;
  do {
    frog = static_cast<std::uint8_t>(cycled(frog, step, character_count));
  } while (std::ranges::count(sitters(), frog, frog_of) > 1);

  needs_.navigator.play(sounds::move);
}

}  // namespace hopline::client
