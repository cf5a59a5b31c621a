#include <gmock/gmock.h>

#include "runner/support/error.hpp"
#include "runner/support/text.hpp"
#include "runner/trace/picture.hpp"
#include "runner/trace/timeline.hpp"
#include "runner/trace/tracer.hpp"

namespace dojo::trace {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// A line of a trace, from JSON members written with single quotes.
std::string traced(const std::string& event, const std::string& members) {
  return replace_all("{'event':'" + event + "'," + members + "}\n", "'", "\"");
}

std::string marked(const std::string& text) { return traced("mark", "'text':'" + text + "'"); }

std::string fenced(const std::string& label, const std::string& instance = "null") {
  return traced("fence", "'instance':" + instance + ",'label':'" + label + "'");
}

std::string allocated(const std::string& label) {
  return traced("allocate", "'view':1,'label':'" + label + "','space':'device','bytes':256");
}

std::string launched(int instance = 0, const std::string& label = "step") {
  return traced("queue", "'op':7,'instance':" + std::to_string(instance) +
                             ",'kind':'kernel','label':'" + label +
                             "','pattern':'for','extents':[32]");
}

/// A warp whose thread t loads element `first + t * stride`.
std::string loaded(int stride, int first = 0, int bytes = 8) {
  std::vector<std::string> touches;
  for (int thread = 31; thread >= 0; --thread) {
    touches.push_back("{'thread':" + std::to_string(thread) +
                      ",'view':1,'access':'load','bytes':" + std::to_string(bytes) +
                      ",'element':" + std::to_string(first + thread * stride) + "}");
  }
  return traced("run", "'op':7,'loads':32,'accesses':[" + join(touches, ",") + "]");
}

std::string recorded(const std::string& check, const std::string& events) {
  return marked("check " + check) + launched(0, "set-up") + fenced("dojo::check") +
         marked("answer") + events + fenced("dojo::check") + marked("checking");
}

std::vector<Picture> pictured(const std::string& trace, const std::string& failed = "") {
  BackendResult verdict;
  for (const char* name : {"A.a", "A.b", "A.c"}) {
    verdict.checks.push_back(
        {name, contains(failed, name) ? Status::failed : Status::passed, "", {}, {}});
  }
  return choose_pictures(read_calls(trace), verdict, true);
}

std::string drawn(const std::string& events, const Style& style = {}) {
  return picture_text(pictured(recorded("A.a", events)).at(0), style);
}

const std::string blocking_upload =
    fenced("Kokkos::deep_copy: pre") +
    traced("queue",
           "'op':1,'instance':0,'kind':'copy','bytes':256,'from':{'view':null,'space':'host'},"
           "'to':{'view':1,'space':'device'}") +
    fenced("Kokkos::deep_copy: post");

const std::string wrong_side =
    traced("fault", "'file':'/a/x.hpp','line':9,'text':'host code touched it\\nadvice'");

TEST(Trace, ShowsOnlyTheAnswerWithItsWaitsAndFoldsLoops) {
  const std::string text = drawn(allocated("x") + blocking_upload + launched() + launched() +
                                 launched() + traced("free", "'view':1"));
  EXPECT_THAT(text, HasSubstr("  host dev\n"
                              "  o       allocate \"x\": 256 bytes of device memory\n"
                              "  o===>o  copy host memory to \"x\": 256 bytes, and wait\n"
                              "  o----#  kernel \"step\": parallel_for, 32 iterations\n"
                              "  :    |  ... the step above, 2 more times\n"
                              "  o====+  wait for 3 operations: freeing a View\n"
                              "  o       free \"x\"\n"));
  EXPECT_THAT(text, HasSubstr("3 kernels, 1 copy to the device (256 bytes), 0 copies back, "
                              "1 allocation, 2 waits."));
  EXPECT_THAT(text, Not(HasSubstr("set-up")));
}

TEST(Trace, AFenceOnOneInstanceLeavesTheOtherPending) {
  EXPECT_THAT(drawn(launched(4) + launched(5) + fenced("mine", "4")),
              HasSubstr("  o----|----#  kernel \"step\": parallel_for, 32 iterations\n"
                        "  o====+    |  wait for 1 operation: fence \"mine\"\n"
                        "  o=========+  the answer has returned; the check waits for 1 operation"));
}

TEST(Trace, AQueuedCopyIsNotBlamedForTheWaitOfTheNext) {
  const std::string queued = traced(
      "queue",
      "'instance':0,'kind':'copy','bytes':8,'from':{'space':'pinned'},'to':{'space':'device'}");
  EXPECT_THAT(drawn(queued + blocking_upload),
              HasSubstr("  o--->o  copy pinned memory to device memory: 8 bytes\n"
                        "  o====+  wait for 1 operation: deep_copy without an instance\n"));
}

TEST(Trace, StaysShortWithManyInstancesAndSteps) {
  std::string events;
  for (int i = 0; i < 200; ++i) events += launched(i, std::to_string(i));
  const Timeline timeline = timeline_of(read_calls(recorded("A.a", events)).at(0), 10);
  ASSERT_EQ(timeline.rows.size(), 11);
  EXPECT_EQ(timeline.rows[5].text, "... 191 rows left out");
  EXPECT_EQ(timeline.rows[9].lanes, Lanes().set(most_lanes - 1));
  EXPECT_THAT(timeline.totals, HasSubstr("200 kernels"));
}

TEST(Trace, ChoosesAFaultThenTheFirstFailureThenTheBusiestCall) {
  const std::string three = recorded("A.a", launched()) +
                            recorded("A.b", launched() + blocking_upload) + recorded("A.c", "");
  EXPECT_EQ(pictured(three).at(0).call.check, "A.b");
  EXPECT_EQ(pictured(three, "A.a A.c").at(0).call.check, "A.a");
  EXPECT_THAT(picture_text(pictured(three, "A.c").at(0), {}),
              HasSubstr("the device had nothing to do"));

  const std::string late_fault = recorded("A.a", "") + recorded("A.b", "") + wrong_side;
  const std::string text = picture_text(pictured(late_fault, "A.a A.b").at(0), {});
  EXPECT_THAT(text, HasSubstr("FAULT: host code touched it (x.hpp:9)\n"));
  EXPECT_THAT(text, HasSubstr("does not mark where the answer begins"));
}

TEST(Trace, CountsTheSectorsThatAWarpTouches) {
  const auto cost = [](const std::string& run) {
    const WarpAccess access =
        pictured(recorded("A.a", launched() + run)).at(0).maps.at(0).accesses.at(0);
    return std::tuple(access.sectors.size(), access.fewest, access.is_wasteful());
  };
  EXPECT_EQ(cost(loaded(1)), std::tuple(8U, 8U, false));
  EXPECT_EQ(cost(loaded(1, 1)), std::tuple(9U, 8U, false));
  EXPECT_EQ(cost(loaded(2)), std::tuple(16U, 8U, true));
  EXPECT_EQ(cost(loaded(0)), std::tuple(1U, 1U, false));
  EXPECT_EQ(cost(loaded(1, 0, 4)), std::tuple(4U, 4U, false));
  EXPECT_EQ(cost(loaded(1, 0, 24)), std::tuple(24U, 24U, false));

  const std::string text = drawn(allocated("x") + launched() + loaded(96));
  EXPECT_THAT(text, HasSubstr("thread  [ 0  .  .  .] ~ [ 1  .  .  .]"));
  EXPECT_THAT(text, HasSubstr("96 elements apart: 32 transactions where 8 would do. Only 25%"));
}

TEST(Trace, FitsANarrowTerminalAndHasColourOnlyIfAsked) {
  const std::string events = allocated("x") + blocking_upload + launched(1) + loaded(96);
  EXPECT_THAT(drawn(events), Not(HasSubstr("\x1b")));
  const std::string narrow = drawn(events, {true, 36});
  EXPECT_THAT(narrow, HasSubstr("\x1b[31m"));
  for (const std::string& line : split_lines(narrow)) EXPECT_LE(visible_width(line), 36) << line;
}

TEST(Trace, LabelsStayText) {
  const std::string label = "</text><script>&\\u001b[2J\\n\xff";
  const auto pictures =
      pictured(recorded("A.a", allocated(label) + launched(0, label) + loaded(1)));
  Result result;
  result.file = result.message = "<script>";
  const std::string page = picture_page(result, pictures);
  EXPECT_THAT(page, HasSubstr("&lt;/text&gt;&lt;script&gt;&amp;"));
  EXPECT_THAT(page, Not(HasSubstr("<script")));
  EXPECT_EQ(page, valid_utf8(page));
  EXPECT_THAT(picture_text(pictures.at(0), {}), Not(HasSubstr("\x1b")));
}

TEST(Trace, SkipsWhatItDoesNotKnowButRefusesAnotherSchema) {
  const auto calls = read_calls(marked("check A.a") + marked("answer") + traced("new", "'x':1") +
                                launched() + "[]\n{\"event\":\"que");
  ASSERT_EQ(calls.size(), 1);
  EXPECT_THAT(calls[0].events, ElementsAre(testing::Field(&Event::label, "\"step\"")));
  EXPECT_THROW(read_calls(traced("trace", "'schema':2")), UserError);
}

TEST(Trace, SaysWhyItCannotDoWithoutSimGpu) {
  Toolchain toolchain;
  toolchain.backends.emplace_back().name = "Serial";
  toolchain.left_out = {{"SimGpu", "this Kokkos has CUDA"}};
  JudgeOptions options;
  const auto start = [&] { const Tracer tracer(toolchain, options, "unused"); };
  EXPECT_THAT(start, testing::ThrowsMessage<UserError>(HasSubstr("this Kokkos has CUDA")));

  toolchain.backends.emplace_back().name = "SimGpu";
  toolchain.backends.back().kind = BackendKind::simulated;
  options.backends = {"Serial"};
  EXPECT_THAT(start, testing::ThrowsMessage<UserError>(HasSubstr("add --backend SimGpu")));
}

}  // namespace
}  // namespace dojo::trace
