#include "client/screens/earnings.hpp"

#include <optional>
#include <vector>

#include "client/profile/achievements.hpp"
#include "client/profile/career.hpp"
#include "client/profile/missions.hpp"
#include "client/profile/profile.hpp"
#include "client/profile/wares.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

Earnings::Earnings(const Profile& profile)
    : profile_(profile), day_(profile.today()), before_(profile.belongings().career) {
  for (const Mission& mission : missions_of(day_)) {
    if (profile.progress(day_, mission) < mission.goal) open_missions_.push_back(mission);
  }
}

std::vector<Text> Earnings::news() const {
  const Career& career = profile_.belongings().career;
  std::vector<Text> news;

  for (const Mission& mission : open_missions_) {
    if (profile_.progress(day_, mission) >= mission.goal)
      news.push_back(tr("Mission done: {task}, +{coins}",
                        {{"task", mission.task()}, {"coins", coins_text(mission.reward)}}));
  }

  for (const Achievement& each : achievements()) {
    if (career.achieved.contains(each.id()) && !before_.achieved.contains(each.id()))
      news.push_back(
          tr("Achievement: {name}, +{coins}", {{"name", each.name}, {"coins", coins_text(each.reward)}}));
  }

  const bool has_grown = career.daily_days.size() > before_.daily_days.size() && profile_.streak() > 1;
  if (has_grown)
    news.push_back(tr_plural("A streak of {count} day", "A streak of {count} days", profile_.streak()));
  return news;
}

Text coins_text(int coins) { return tr_plural("{count} coin", "{count} coins", coins); }

std::optional<Text> next_to_buy(const Belongings& belongings) {
  const std::optional<Ware> next = belongings.next_ware();
  if (!next) return std::nullopt;

  const int missing = next->price() - belongings.coins;
  if (missing <= 0) return tr("You can buy {ware} under Characters", {{"ware", next->name()}});
  return tr_plural("{count} more coin unlocks {ware}", "{count} more coins unlock {ware}", missing,
                   {{"ware", next->name()}});
}

}  // namespace hopline::client
