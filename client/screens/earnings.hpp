// Words for what has been earned, and for what there is to earn next.
#pragma once

#include <optional>
#include <vector>

#include "client/profile/career.hpp"
#include "client/profile/missions.hpp"
#include "client/profile/profile.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

// It remembers how the profile stood when it was made.
class Earnings {
 public:
  explicit Earnings(const Profile& profile);

  Day day() const { return day_; }

  // The missions, the day of a streak and the achievements that have come since then.
  std::vector<Text> news() const;

 private:
  const Profile& profile_;
  Day day_;
  Career before_;
  std::vector<Mission> open_missions_;
};

Text coins_text(int coins);

// Such as "3 coins to Poppy". Nothing once all is bought.
std::optional<Text> next_to_buy(const Belongings& belongings);

}  // namespace hopline::client
