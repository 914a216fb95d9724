// All that /metrics shows. The names are a promise, and every series is there from the start: one that first
// appears at 1 has not increased, as Prometheus sees it.
#pragma once

#include <prometheus/counter.h>
#include <prometheus/family.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>

#include <string>

namespace hopline::server {

class Metrics {
  using Counter = prometheus::Counter;
  using Gauge = prometheus::Gauge;
  using Histogram = prometheus::Histogram;
  using Counters = prometheus::Family<Counter>;
  using Gauges = prometheus::Family<Gauge>;

  Gauges& gauges(const char* name, const char* help);
  Counters& counters(const char* name, const char* help);
  Gauge& gauge(const char* name, const char* help) { return gauges(name, help).Add({}); }
  Counter& counter(const char* name, const char* help) { return counters(name, help).Add({}); }
  Histogram& seconds(const char* name, const char* help, const Histogram::BucketBoundaries& bounds);

  // A tick has 0.0167 s.
  Histogram::BucketBoundaries tick_bounds_{0.0001, 0.0005, 0.001, 0.002, 0.005, 0.01, 0.0167, 0.05, 0.25};
  prometheus::Registry registry_;

  Counter& cpu_ = counter("process_cpu_seconds_total", "User and system time");
  Gauge& memory_ = gauge("process_resident_memory_bytes", "Resident memory");
  Gauge& open_files_ = gauge("process_open_fds", "Open files and sockets");
  Gauge& most_files_ = gauge("process_max_fds", "The most that may be open");

 public:
  Metrics();

  // With the process's figures as they are now.
  std::string text();

  Histogram& tick_length = seconds("hopline_tick_seconds", "How long a tick took", tick_bounds_);
  Histogram& tick_lateness =
      seconds("hopline_tick_lateness_seconds", "How long after its time a tick began", tick_bounds_);

  Gauge& rooms = gauge("hopline_rooms", "Rooms, private ones too");
  Gauge& clients = gauge("hopline_clients", "Clients that have been welcomed");
  Gauge& players = gauge("hopline_players", "Clients with a place in a room");
  Gauge& spectators = gauge("hopline_spectators", "Clients that watch a room");
  Gauge& most_rooms = gauge("hopline_max_rooms", "The limit on rooms");
  Gauge& most_clients = gauge("hopline_max_clients", "The limit on clients");
  Gauge& draining = gauge("hopline_draining", "1 once the server has been told to stop");

  Gauge& running_matches = gauge("hopline_running_matches", "Matches that are neither paused nor stalled");
  Counter& matches = counter("hopline_matches_total", "Matches played to their end");
  Counters& refusals = counters("hopline_refusals_total", "Refusals, by reason");

  Counters& packets = counters("hopline_packets_total", "UDP datagrams");
  Counters& bytes = counters("hopline_packet_bytes_total", "Their payload");
  Counter& large_states =
      counter("hopline_large_states_total", "Whole states sent by TCP, being too large for a datagram");
  Gauges& transports = gauges("hopline_transport_clients", "Clients in a room, by how their snapshots go");
  Counter& absences = counter("hopline_absences_total", "Times that a match went on without a seat");
  Histogram& round_trips =
      seconds("hopline_round_trip_seconds", "As each client in a room reports it, every 5 s",
              {0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1});

  Gauge& records_waiting = gauge("hopline_records_waiting", "Matches that are not stored yet");
  Counter& records_failed = counter("hopline_records_failed_total", "Failed tries to store matches");
  Counter& records_lost = counter("hopline_records_lost_total", "Matches that will never be stored");
  Gauge& database_up = gauge("hopline_database_up", "1 if the records and the room directory can be used");
  Histogram& database_time = seconds("hopline_database_seconds", "How long a job of the room directory took",
                                     {0.001, 0.005, 0.025, 0.1, 0.5, 2.5});

  Gauge& servers = gauge("hopline_servers", "Live servers that this one knows of, itself too");
  Gauge& bridges = gauge("hopline_bridges", "Clients that this server bridges to another");
  Counter& redirects =
      counter("hopline_redirects_total", "Clients sent to the own address of a room's server");
  Counter& moved_rooms = counter("hopline_moved_rooms_total", "Lobbies handed on in a drain");
};

// The server keeps its own totals, and a Prometheus counter can only be added to.
void count_up_to(prometheus::Counter& counter, auto total) {
  counter.Increment(static_cast<double>(total) - counter.Value());
}

void set_gauge(prometheus::Gauge& gauge, auto value) { gauge.Set(static_cast<double>(value)); }

}  // namespace hopline::server
