/// @file
/// The line from a check executable to the dojo program; docs/architecture.md has the protocol.
#pragma once
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace dojo::check::channel {

/// Whether the dojo program is listening. If not, this is an ordinary GoogleTest program.
bool is_open();

/// The seed that came with the token; without a channel, the one in `DOJO_SEED`.
std::uint64_t seed();

/// Sends one record, headed by the token that proves where it came from.
void send(std::initializer_list<std::string_view> fields);

}  // namespace dojo::check::channel
