// What the tick's thread publishes for HTTP threads to read: when it last ticked, metrics and rooms.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/protocol/messages.hpp"
#include "common/sim/units.hpp"
#include "server/net/tick_report.hpp"
#include "server/records/archivist.hpp"
#include "server/rooms/hub.hpp"

namespace hopline::server {

// What a server's other parts say of themselves. The defaults are those of one that stands alone.
struct Vitals {
  RecordsHealth records;
  bool has_directory = true;
  std::size_t servers = 1;
  std::size_t bridges = 0;
  std::uint64_t redirects = 0;
  std::uint64_t rooms_moved = 0;
};

class Status {
 public:
  Status();
  ~Status();
  Status(const Status&) = delete;
  Status& operator=(const Status&) = delete;

  // From the tick's thread.
  void ticked(const TickReport& report, const Hub& hub, const std::function<Vitals()>& vitals);
  void went_on_without(int seats);
  void refused(std::string_view reason);
  void match_finished();
  void outgrew_datagram();

  // From any thread.
  void directory_took(Duration time);
  bool is_ticking(Time now) const;
  bool is_draining() const;
  std::string metrics() const;
  std::vector<RoomSummary> rooms() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace hopline::server
