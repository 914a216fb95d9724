// Flows of screens for a party: several devices, and a room with other people in it.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <vector>

#include "client/ui/keys.hpp"
#include "client/ui/page.hpp"
#include "client/ui/view.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/scene/scene.hpp"
#include "tests/client/flow_rig.hpp"
#include "tests/support/simulated_network.hpp"

namespace hopline::test {

class PartyFlow : public Flow {
 protected:
  using Device = client::Device;
  using Key = client::Key;
  static constexpr Device pad = client::pad_device(0);

  void press_on(Device device, Key key) {
    for (const bool down : {true, false}) {
      app().key(key, down, device);
      frames(1);
    }
  }

  void sit_down(std::initializer_list<Device> devices) {
    choose("Party");
    for (const Device device : devices) press_on(device, Key::up);
  }

  bool until_rows(std::size_t count) {
    return until([&] { return page_id() == "lobby" && view.page->rows.size() == count; });
  }

  void change_game(const std::string& title) {
    choose("Change game");
    choose(title);
    ASSERT_TRUE(until([&] { return lines().at(0).starts_with(title); }, 5s));
  }

  void play_here(const std::string& title) {
    choose("Play here");
    ASSERT_TRUE(until_page("lobby"));
    change_game(title);
    choose("Start now");
    ASSERT_TRUE(until_playing());
  }

  void hammer_until_podium(Device device) {
    while (page_id() != "podium") {
      press_on(device, Key::primary);
      frames(10);
    }
  }

  // We make the room RACE, for one round of one crossing.
  void host_a_room() {
    routes().play(parse_address("pond.example"), race_join(0));
    ASSERT_TRUE(until_page("lobby"));
  }

  Client& add_guest() {
    const std::size_t rows = view.page->rows.size();
    Client& guest = pond.add(race_join(0));
    EXPECT_TRUE(until_rows(rows + 1));
    return guest;
  }

  std::vector<std::string> titles() const {
    std::vector<std::string> all;
    for (const client::Row& row : view.page.value().rows) all.push_back(row.title.str());
    return all;
  }

  static const Sprite* find_in(const client::FieldView& field, const auto& is_wanted) {
    const auto found = std::ranges::find_if(field.scene.sprites, is_wanted);
    return found == field.scene.sprites.end() ? nullptr : &*found;
  }

  Network& pond = servers().add("pond.example");
};

}  // namespace hopline::test
