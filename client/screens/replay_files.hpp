// Replays on their way to and from files of their own, in the background.
#pragma once

#include <deque>
#include <functional>

#include "client/platform/errand.hpp"
#include "client/platform/storage.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/routes.hpp"
#include "client/ui/page.hpp"
#include "common/sim/replay.hpp"

namespace hopline::client {

class ReplayFiles {
 public:
  // `files` is null on a platform that has none.
  ReplayFiles(Navigator& navigator, Routes& routes, Storage& storage, Files* files)
      : navigator_(navigator), routes_(routes), files_(files), errand_(storage) {}

  bool can_save() const { return files_ != nullptr; }

  // Says where it is, once it is there.
  void save(const Replay& replay);
  // Opens the viewer, once `read` has returned.
  void open(std::function<Replay()> read);

  // For each frame. Throws what the work threw.
  void update();

 private:
  // It returns what is left to do in a frame.
  using Work = std::function<Action()>;

  void add(Work work);
  void start_next();

  Navigator& navigator_;
  Routes& routes_;
  Files* files_;
  std::deque<Work> waiting_;
  Errand<Action> errand_;
};

}  // namespace hopline::client
