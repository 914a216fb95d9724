#include "client/native/search.hpp"

#include <asio/io_context.hpp>

#include "common/crypto/seal.hpp"
#include "common/net/endpoints.hpp"
#include "common/net/interfaces.hpp"

namespace hopline::client {
namespace {

// Wi-Fi drops broadcasts freely, so the question is asked more than once.
constexpr int most_questions = 3;
constexpr Duration question_interval = 400ms;
constexpr std::size_t most_found = 32;
constexpr int most_answers_an_update = 64;

}  // namespace

struct NetworkSearch::Socket {
  asio::ip::udp::socket udp;
};

NetworkSearch::NetworkSearch(Loop& loop, Time now, std::uint16_t port)
    : socket_(std::make_unique<Socket>(asio::ip::udp::socket(loop.context(), asio::ip::udp::v4()))),
      port_(port),
      began_at_(now) {
  socket_->udp.set_option(asio::socket_base::broadcast(true));
  socket_->udp.non_blocking(true);
}

NetworkSearch::~NetworkSearch() = default;

void NetworkSearch::update(Time now) {
  if (done_) return;
  listen();
  if (now - began_at_ < questions_ * question_interval) return;
  done_ = questions_++ == most_questions;
  if (!done_) ask();
}

void NetworkSearch::ask() {
  std::error_code lost;
  for (const Interface& interface : network_interfaces()) {
    socket_->udp.send_to(asio::buffer(search_question()), for_socket({interface.broadcast, port_}, false), 0,
                         lost);
  }
}

void NetworkSearch::listen() {
  std::array<std::uint8_t, largest_datagram> bytes{};
  asio::ip::udp::endpoint sender;
  std::error_code error;
  for (int count = 0; count < most_answers_an_update && found_.size() < most_found; ++count) {
    const std::size_t size = socket_->udp.receive_from(asio::buffer(bytes), sender, 0, error);
    if (error) return;
    const std::optional<Beacon> beacon = read_beacon(ByteView(bytes).first(size));
    const auto is_it = [&](const FoundServer& known) { return known.beacon.instance == beacon->instance; };
    if (beacon && std::ranges::none_of(found_, is_it))
      found_.push_back({{sender.address().to_string(), sender.port()}, *beacon});
  }
}

}  // namespace hopline::client
