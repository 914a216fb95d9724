// The thread that does the disk's work, so that no tick waits for it. If the disk is full or read-only it
// says so, keeps the matches, and tries again.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "common/protocol/messages.hpp"
#include "server/records/store.hpp"

namespace hopline::server {

// What the rooms need from the records.
struct Bulletin {
  std::set<Ip> bans;
  Boards boards;
};

class Archivist {
 public:
  // Throws for a file that is damaged or from a newer release.
  Archivist(std::filesystem::path file, std::int64_t most_bytes);

  // Stores what is waiting, and stops.
  void finish() { thread_ = {}; }

  // For the tick's thread: neither waits for the disk.
  void add(FinishedMatch&& match);
  std::optional<Bulletin> take_bulletin();

  // For other threads. Throws if the records cannot be read.
  void read(const std::function<void(const Store&)>& reader);

 private:
  void work(const std::stop_token& stop);
  void do_round(std::vector<FinishedMatch>& matches);
  Store& store();

  std::filesystem::path file_;
  std::int64_t most_bytes_;
  std::string complaint_;

  std::mutex store_mutex_;
  std::optional<Store> store_;

  std::mutex mail_mutex_;
  std::condition_variable_any mail_came_;
  std::vector<FinishedMatch> inbox_;
  std::optional<Bulletin> bulletin_;

  std::jthread thread_;
};

}  // namespace hopline::server
