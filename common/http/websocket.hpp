// A WebSocket as a carrier, at either end. Its messages are pieces of one stream, cut anywhere. Only files
// that use Asio include this.
#pragma once

#include <memory>
#include <string>

#include "common/http/messages.hpp"
#include "common/net/carrier.hpp"
#include "common/net/stream_socket.hpp"

namespace hopline {

// Opening it answers `request`, which was the last thing to be read from `socket`.
std::unique_ptr<Carrier> websocket_accepting(std::unique_ptr<StreamSocket> socket,
                                             const HttpRequest& request);

// Opening it asks for `path` of `host`.
std::unique_ptr<Carrier> websocket_asking(std::unique_ptr<StreamSocket> socket, std::string host,
                                          std::string path);

}  // namespace hopline
