#include "client/screens/profile_page.hpp"

#include <optional>
#include <string_view>

#include "client/platform/storage.hpp"
#include "client/profile/preferences.hpp"
#include "client/profile/profile.hpp"
#include "client/profile/profile_transfer.hpp"
#include "client/screens/navigator.hpp"
#include "client/ui/page.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr const char* exported_name = "hopline-profile.sqlite";

}  // namespace

Page profile_page(Navigator& navigator, Transfers& transfers, Profile& profile,
                  const PreferenceFile& preferences) {
  const auto take_away = [&] {
    transfers.hand_over(exported_name, profile.as_file(toml_of(*preferences)));
    navigator.toast(tr("Saved as {file}", {{"file", exported_name}}));
  };

  return {
      .id = "profile",
      .picture = {"ui/purse"},
      .heading = tr("Profile"),
      .lines = {tr("Your coins, frogs, scores and settings are kept in this browser, for this site alone. "
                   "Every other site or address has a profile of its own.")},
      .items = {
          {.label = tr("Export"),
           .activate = take_away,
           .hint = tr("Saves it all as one file. Keep that to yourself: it proves who you are on servers.")},
          beside({.label = tr("Import"),
                  .activate = [&transfers] { transfers.ask_for_file(); },
                  .hint = tr("Takes an exported file, or a desktop's profile.sqlite.")}),
          navigator.back_item()}};
}

void offer_profile(Navigator& navigator, Profile& profile, PreferenceFile& preferences,
                   std::string_view bytes) {
  const BroughtProfile brought = Profile::read_file(bytes);
  const Preferences settings = brought.settings ? preferences_in(*brought.settings) : *preferences;

  const auto replace = [&, brought, settings] {
    profile.replace_with(brought);
    preferences.edit([&](Preferences& all) { all = settings; });
    navigator.toast(tr("The profile is imported."));
  };

  const Text detail = tr("The file has {games} and {coins}. They take the place of what you have here.",
                         {{"games", tr_plural("{count} game", "{count} games", brought.games)},
                          {"coins", tr_plural("{count} coin", "{count} coins", brought.coins)}});
  navigator.confirm({"import-profile", tr("Replace your profile?"), detail, tr("Replace"), replace});
}

}  // namespace hopline::client
