/// @file
/// Every subcommand. To add one, define its function in a file of this folder, declare it here,
/// and list it in all_subcommands().
#pragma once

#include "runner/cli/subcommand.hpp"

namespace dojo {

Subcommand watch_command();       ///< `dojo watch`, which is also plain `dojo`.
Subcommand check_command();       ///< `dojo check`.
Subcommand list_command();        ///< `dojo list`.
Subcommand read_command();        ///< `dojo read`.
Subcommand hint_command();        ///< `dojo hint`.
Subcommand solution_command();    ///< `dojo solution`.
Subcommand reset_command();       ///< `dojo reset`.
Subcommand update_command();      ///< `dojo update`.
Subcommand completion_command();  ///< `dojo completion`.
Subcommand docs_command();        ///< `dojo docs`.
Subcommand run_command();         ///< `dojo run`.
Subcommand bench_command();       ///< `dojo bench`.
Subcommand doctor_command();      ///< `dojo doctor`.
Subcommand test_command();        ///< `dojo test`.
Subcommand mark_command();        ///< `dojo mark`.
Subcommand verify_command();      ///< `dojo verify`.
Subcommand agree_command();       ///< `dojo agree`.

/// All subcommands, in the order of `dojo --help`.
std::vector<Subcommand> all_subcommands();

}  // namespace dojo
