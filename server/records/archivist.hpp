// The thread that does the disk's work, so that no tick waits for it. If the disk is full or read-only it
// says so, keeps the matches, and tries again.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

#include "server/records/clerk.hpp"
#include "server/records/database.hpp"
#include "server/records/lookout.hpp"
#include "server/records/orders.hpp"
#include "server/records/pruner.hpp"
#include "server/records/store.hpp"
#include "server/records/tables.hpp"
#include "server/records/trouble.hpp"
#include "server/rooms/journal.hpp"
#include "server/rooms/registry.hpp"

namespace hopline::server {

// All that has come for the tick's thread since it last looked.
struct News {
  std::optional<Bulletin> bulletin;
  std::vector<Answer> answers;
  std::vector<HostOrder> orders;
};

// For metrics.
struct RecordsHealth {
  bool is_usable = true;
  std::size_t waiting = 0;  // matches
  std::uint64_t failures = 0;
  std::uint64_t lost = 0;
};

class Archivist {
 public:
  // Throws for a file that is damaged or from a newer release, and for a shared database that cannot be used.
  Archivist(RecordsPlace place, std::int64_t most_bytes);

  // Stores what is waiting, and stops.
  void finish() { thread_ = {}; }

  // For any thread. The records are pruned to this size from the next round on.
  void set_most_bytes(std::int64_t most_bytes) { most_bytes_ = most_bytes; }

  void set_clerk_settings(ClerkSettings settings);

  // For the tick's thread: none of these waits for the disk.
  void add(FinishedMatch&& match);
  void ask(Enquiry enquiry);
  void report(OrderOutcome outcome);

  bool has_news() const { return has_news_; }
  News take_news();
  RecordsHealth health();

  // For other threads: returns what `reader` makes of the store. Throws if the records cannot be read.
  auto read(const auto& reader) {
    const std::scoped_lock lock(store_mutex_);
    try {
      return reader(std::as_const(store()));
    } catch (const std::runtime_error& error) {
      reading_.report(error);
      throw;
    }
  }

 private:
  Store& store();

  // On its own thread.
  void work(const std::stop_token& stop);
  void wait_for_mail(const std::stop_token& stop);
  void collect_mail();
  void do_round();
  void do_last_round();
  void save_all();
  void save_batch();
  void prune_a_little();
  void forget_old();
  void save_outcomes();
  void answer_next(std::unique_lock<std::mutex>& mail_lock);
  void read_news();
  void note_usable(bool is_readable);
  void note_lost(std::size_t matches, std::string_view why);
  void post(const std::function<void(News&)>& add);

  RecordsPlace place_;
  std::atomic<std::int64_t> most_bytes_;

  // Only its own thread touches these.
  std::vector<FinishedMatch> unsaved_;
  std::vector<OrderOutcome> unsaved_outcomes_;
  Lookout lookout_{place_.is_shared()};
  WallTime next_pruning_;
  WallTime next_forgetting_;
  Trouble answering_{place_.name(), "use", "play goes on"};
  Pruner pruner_;
  Trouble writing_{place_.name(), "write", "play goes on, and matches wait in memory"};
  Trouble pruning_{place_.name(), "prune", "play goes on"};

  std::mutex store_mutex_;
  std::optional<Store> store_;
  Trouble reading_{place_.name(), "read", "play goes on"};

  // What passes between its thread and the tick's.
  std::mutex mail_mutex_;
  std::condition_variable_any mail_came_;
  std::vector<FinishedMatch> inbox_;
  std::size_t turned_away_ = 0;  // by a full inbox
  std::deque<Enquiry> enquiries_;
  std::vector<OrderOutcome> outcomes_;
  ClerkSettings clerk_settings_;
  News news_;
  RecordsHealth health_;
  std::atomic<bool> has_news_ = false;

  std::jthread thread_;  // last, so that it stops before the rest is destroyed
};

}  // namespace hopline::server
