// The games that the profile has kept, and what can be done with each.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "client/profile/profile.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/replay_files.hpp"
#include "client/screens/routes.hpp"
#include "client/screens/screen.hpp"
#include "client/ui/page.hpp"
#include "common/sim/replay.hpp"

namespace hopline::client {

class ReplaysScreen final : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    Routes& routes;
    Profile& profile;
    ReplayFiles& files;
  };

  explicit ReplaysScreen(const Needs& needs) : needs_(needs) { needs_.profile.refresh(); }

  std::optional<Page> page() override;

 private:
  std::vector<KeptRun> runs() const;
  Item filter_item();
  Item run_item(const KeptRun& run);

  void open_run(const KeptRun& run);
  Page run_page(const KeptRun& run, const std::shared_ptr<const Replay>& replay);

  Needs needs_;
  std::size_t first_shown_ = 0;
  bool only_best_ = false;
};

}  // namespace hopline::client
