#include "common/net/carrier.hpp"

#include <boost/asio/buffer.hpp>
#include <boost/asio/write.hpp>

#include <cstdint>
#include <span>
#include <utility>

#include "common/codec/bytes.hpp"

namespace hopline {

void Carrier::open(Done done) { socket_->async_handshake(std::move(done)); }

void Carrier::read_some(std::span<std::uint8_t> room, Done done) {
  socket_->async_read_some(asio::buffer(room.data(), room.size()), std::move(done));
}

void Carrier::write(ByteView bytes, Done done) {
  asio::async_write(*socket_, asio::buffer(bytes.data(), bytes.size()), std::move(done));
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): a WebSocket keeps it
void Carrier::end_sending(Done /*done*/) { socket_->end_sending(); }

}  // namespace hopline
