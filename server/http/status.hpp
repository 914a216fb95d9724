// What the tick's thread publishes for HTTP threads to read: when it last ticked, metrics and rooms.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/protocol/messages.hpp"
#include "common/sim/units.hpp"
#include "server/net/tick_report.hpp"
#include "server/rooms/hub.hpp"

namespace hopline::server {

class Status {
 public:
  Status();
  ~Status();
  Status(const Status&) = delete;
  Status& operator=(const Status&) = delete;

  // From the tick's thread.
  void ticked(const TickReport& report, const Hub& hub);
  void refused(std::string_view reason);
  void match_finished();
  void outgrew_datagram();

  // From any thread.
  bool is_ticking(Time now) const;
  std::string metrics() const;
  std::vector<RoomSummary> rooms() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace hopline::server
