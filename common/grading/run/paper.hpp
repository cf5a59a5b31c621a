/// @file
/// How one exercise is judged for a class, and the proof that this machine can do it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grading/run/judging.hpp"

namespace dojo::grading {

/// One set of checks, and how answers are judged by it.
struct Sitting {
  JudgeOptions options;    ///< For the examiner.
  std::string conditions;  ///< Under which the store keeps the verdicts.
};

/// An exercise with all of its checks.
struct Paper {
  const Exercise* exercise = nullptr;  ///< The exercise.
  Sitting open;                        ///< Its own checks.
  std::optional<Sitting> hidden;       ///< The assignment's, if there are any.
};

/// The paper for @p exercise, whose inputs come from @p seed.
Paper set_paper(const Judging& judging, const Exercise& exercise, std::uint64_t seed);

/// Throws UserError if only a real GPU could show a GPU's mistakes, and none runs @p paper here.
void require_a_device(const Judging& judging, const Paper& paper);

/// Judges the reference solutions afresh. Throws UserError unless each passes all of its checks.
void prove_references(const Judging& judging, const std::vector<const Paper*>& papers);

/// Whether @p store has seen the reference solution pass @p paper.
bool was_ever_proved(const Store& store, const Paper& paper);

/// Notes in @p record each backend on which the reference solution did not run.
void note_idle_backends(const Store& store, const Paper& paper, ClassRecord& record);

}  // namespace dojo::grading
