#include "client/screens/characters.hpp"

#include <cstddef>
#include <cstdint>
#include <string>

#include "client/profile/profile.hpp"
#include "client/screens/navigator.hpp"
#include "client/ui/catalogue.hpp"
#include "client/ui/page.hpp"
#include "common/scene/characters.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr int frogs_a_line = 4;

Text frog_name(std::uint8_t index) { return Text::verbatim(std::string(characters[index].name)); }

void offer_frog(Navigator& navigator, Profile& profile, std::uint8_t index) {
  const int price = character_prices[index];
  const int missing = price - profile.belongings().coins;
  if (missing > 0) {
    navigator.play(sounds::error);
    navigator.toast(tr_plural("{frog} costs {count} coin more than you have.",
                              "{frog} costs {count} coins more than you have.", missing,
                              {{"frog", frog_name(index)}}));
    return;
  }

  const auto buy = [&navigator, &profile, index] {
    const bool is_bought = profile.buy(index);
    if (is_bought) navigator.play(sounds::won);
    profile.wear(index);
  };
  navigator.confirm({"buy-frog", tr("Buy {frog}?", {{"frog", frog_name(index)}}),
                     tr_plural("For {count} coin.", "For {count} coins.", price), tr("Buy"), buy});
}

Item frog_item(Navigator& navigator, Profile& profile, std::uint8_t index) {
  const bool is_owned = profile.belongings().owned.contains(index);
  const bool is_worn = profile.belongings().character == index;
  Item item{.label = frog_name(index),
            .picture = {characters[index].portrait},
            .beside = index % frogs_a_line != 0,
            .dimmed = !is_owned,
            .marked = is_worn};

  if (is_owned) {
    item.value = is_worn ? tr("Playing") : tr("Yours");
    item.activate = [&profile, index] { profile.wear(index); };
  } else {
    item.value = tr_plural("{count} coin", "{count} coins", character_prices[index]);
    item.activate = [&navigator, &profile, index] { offer_frog(navigator, profile, index); };
  }
  return item;
}

}  // namespace

Page characters_page(Navigator& navigator, Profile& profile) {
  Page page{
      .id = "characters",
      .style = Page::Style::wide,
      .heading = tr("Characters"),
      .lines = {tr_plural("You have {count} coin. Every frog plays the same.",
                          "You have {count} coins. Every frog plays the same.", profile.belongings().coins)}};

  for (std::size_t index = 0; index < characters.size(); ++index)
    page.items.push_back(frog_item(navigator, profile, static_cast<std::uint8_t>(index)));

  page.items.push_back(navigator.back_item());
  return page;
}

}  // namespace hopline::client
