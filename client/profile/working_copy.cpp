#include "client/profile/working_copy.hpp"

#include <chrono>
#include <cstddef>
#include <span>
#include <string>
#include <utility>

#include "client/platform/storage.hpp"
#include "client/profile/notices.hpp"
#include "client/profile/profile_file.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

// Before the first frame. If the file takes longer, the game starts without it and takes it up when it comes.
constexpr Duration first_read_patience = 2s;
// Each waits half a second for the lock.
constexpr int last_tries = 10;

}  // namespace

WorkingCopy::WorkingCopy(Storage& storage, std::string name, std::span<const char* const> migrations,
                         Notices& notices)
    : notices_(notices),
      copy_(empty_profile(migrations)),
      file_(storage, std::move(name), migrations),
      errand_(storage) {
  start_saving();
  if (errand_.is_done(first_read_patience)) finish_saving();
}

WorkingCopy::~WorkingCopy() {
  if (has_unsaved()) flush();
}

Saving WorkingCopy::save_before_exit() {
  if (!has_unsaved() || !waits_on_exit_) return Saving::done;

  for (int tries = 0; tries < last_tries; ++tries) {
    flush();
    if (!has_unsaved()) return Saving::done;
    if (trouble_ != SaveTrouble::locked) return Saving::failed;
  }
  return Saving::held_up;
}

Saving WorkingCopy::saving() const {
  if (trouble_ == SaveTrouble::locked) return Saving::held_up;
  if (unsaved_.empty()) return Saving::done;
  return trouble_ == SaveTrouble::failed ? Saving::failed : Saving::under_way;
}

void WorkingCopy::change(ProfileChange change) {
  change(*copy_.database, copy_.own_runs);
  unsaved_.push_back(std::move(change));
  refresh();
}

void WorkingCopy::refresh() {
  is_due_ = true;
  if (!errand_.is_under_way()) start_saving();
}

bool WorkingCopy::update() {
  const bool has_report = errand_.is_done();
  if (has_report) finish_saving();

  const bool wants_a_try = is_due_ || trouble_ == SaveTrouble::locked;
  if (wants_a_try && !errand_.is_under_way()) start_saving();
  return has_report;
}

void WorkingCopy::flush() {
  if (errand_.is_under_way()) finish_saving();
  if (unsaved_.empty() && !is_due_) return;

  start_saving();
  finish_saving();
}

void WorkingCopy::start_saving() {
  is_due_ = false;
  errand_.start([this, changes = unsaved_] { return file_.save(changes); });
}

void WorkingCopy::finish_saving() {
  SaveReport report = errand_.take();
  trouble_ = report.trouble;
  runs_saved_ = report.runs_saved;
  notices_.add_all(report.notices);
  unsaved_.erase(unsaved_.begin(), unsaved_.begin() + static_cast<std::ptrdiff_t>(report.saved));
  if (report.copy || trouble_ == SaveTrouble::failed) is_stand_in_ = false;
  if (!report.copy) return;

  // As the netcode does with a snapshot: take the file's word, and play on top of it what it has yet to get.
  copy_ = std::move(*report.copy);
  for (const ProfileChange& change : unsaved_) change(*copy_.database, copy_.own_runs);
}

}  // namespace hopline::client
