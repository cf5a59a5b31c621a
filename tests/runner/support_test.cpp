#include <gmock/gmock.h>
#include <sys/stat.h>

#include <atomic>
#include <random>

#include "runner/compile/cache.hpp"
#include "runner/support/error.hpp"
#include "runner/support/parallel.hpp"
#include "runner/support/sha256.hpp"
#include "runner/support/suggest.hpp"
#include "runner/support/text.hpp"

namespace dojo::test {
namespace {

using namespace std::string_literals;

TEST(Sha256, MatchesThePublishedVectors) {
  EXPECT_EQ(sha256(""), "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855");
  EXPECT_EQ(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  EXPECT_EQ(sha256("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq"),
            "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1");
  EXPECT_EQ(sha256(std::string(1'000'000, 'a')),
            "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0");
  EXPECT_NE(hash_fields({"ab", "c"}), hash_fields({"a", "bc"}));
}

TEST(Encoding, ReadsWhatEditorsWrite) {
  EXPECT_EQ(decode_text("\xEF\xBB\xBFx\r\ny\rz").text, "x\ny\nz");
  EXPECT_EQ(decode_text("\xFF\xFEx\0\xE9\0\r\0\n\0"s).text, "xé\n");
  EXPECT_EQ(decode_text("größe, caf\xE9").text, "größe, caf\uFFFD") << "One byte spoils no other.";
  EXPECT_EQ(decode_text("\xFF\xFEx\0y"s).text, "x\uFFFD");
}

TEST(Encoding, WritesBackWhatItRead) {
  for (const char* name : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
    const DecodedText back = decode_text(encode_text("größe 😀\nb\n", {"", name, true, true}));
    EXPECT_EQ(back.text, "größe 😀\nb\n");
    EXPECT_EQ(back.encoding, name);
    EXPECT_TRUE(back.had_bom && back.had_crlf);
  }
}

TEST(Encoding, NamesTheLineOfWhatIsNotUnicode) {
  const auto problem = [](const std::string& bytes, BadBytes bad_bytes) {
    return encoding_problem(decode_text(bytes).text, bad_bytes).substr(0, 2);
  };
  EXPECT_EQ(problem("a\r\ncaf\xE9", BadBytes::refuse), "2:");
  EXPECT_EQ(problem("a\r\ncaf\xE9", BadBytes::allow), "");
  EXPECT_EQ(problem("x\0y\0"s, BadBytes::allow), "1:");
}

TEST(Encoding, AnyBytesBecomeValidAndHarmless) {
  std::mt19937 random(7);
  for (int round = 0; round < 500; ++round) {
    std::string bytes(random() % 24, ' ');
    for (char& byte : bytes) byte = static_cast<char>(random());
    const std::string text = decode_text(bytes).text;
    EXPECT_EQ(valid_utf8(text), text);
    EXPECT_EQ(printable(bytes).find_first_of("\x1b\r\a\b"), std::string::npos);
  }
  EXPECT_EQ(printable("\x1b[2J\xC2\x9B\té\n"), "\\x1b[2J\\x9b\té\n");
  EXPECT_EQ(valid_utf8("\xED\xA0\x80"), "\uFFFD\uFFFD\uFFFD");
  EXPECT_EQ(valid_utf8("\xF4\x90\x80\x80é"), "\uFFFD\uFFFD\uFFFD\uFFFDé");
}

TEST(Suggest, FindsTyposAndFragmentsButNotStrangers) {
  const std::vector<std::string> names{"upload", "download", "dot", "tiled_transpose"};
  EXPECT_EQ(nearest_name("donwload", names), "download");
  EXPECT_EQ(nearest_name("UPLOD", names), "upload");
  EXPECT_EQ(nearest_name("transpose", names), "tiled_transpose");
  EXPECT_EQ(nearest_name("xyz", names), std::nullopt);
}

TEST(Files, AtomicWriteKeepsPermissionsAndLeavesNothingElse) {
  const ScratchFolder folder;
  const fs::path file = folder.path() / "deep" / "file";
  write_file_atomically(file, "old");
  fs::permissions(file, fs::perms::owner_all);
  write_file_atomically(file, "new");
  EXPECT_EQ(read_file(file), "new");
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_all);
  EXPECT_EQ(std::distance(fs::directory_iterator(file.parent_path()), {}), 1);
  EXPECT_THROW(write_file_atomically(file / "below_a_file", "x"), UserError);
}

TEST(Files, ANamedPipeIsRefusedWithoutWaiting) {
  const ScratchFolder folder;
  ASSERT_EQ(::mkfifo((folder.path() / "pipe").c_str(), 0600), 0);
  EXPECT_THROW(read_file(folder.path() / "pipe"), UserError);
}

TEST(Jobs, RunsEachOnceAndHandsOnAnException) {
  std::atomic<std::size_t> sum{0};
  run_jobs(100, 4, [&](std::size_t index) { sum += index; });
  EXPECT_EQ(sum, 4950);
  EXPECT_THROW(run_jobs(9, 3, [](std::size_t) { throw UserError("no"); }), UserError);
}

TEST(Cache, ADamagedEntryIsAbsent) {
  const ScratchFolder folder;
  const Cache cache(folder.path());
  cache.store("key", "two\nlines");
  EXPECT_EQ(cache.load("key"), "two\nlines");
  const fs::path entry = folder.path() / "entries" / "key";
  write_file(entry, replace_all(read_file(entry), "lines", "lanes"));
  EXPECT_EQ(cache.load("key"), std::nullopt);
}

TEST(Cache, DropsTheLeastRecentlyUsedBeyondItsCapacity) {
  const ScratchFolder folder;
  const Cache cache(folder.path(), 3500);
  for (const std::string key : {"a", "b", "c"}) {
    cache.store(key, std::string(1000, 'x'));
    fs::last_write_time(folder.path() / "entries" / key,
                        fs::file_time_type::clock::now() - std::chrono::hours(1));
  }
  ASSERT_TRUE(cache.load("a"));
  cache.store("d", std::string(1000, 'x'));
  EXPECT_TRUE(cache.load("a") && cache.load("d"));
  EXPECT_FALSE(cache.load("b") || cache.load("c"));
}

}  // namespace
}  // namespace dojo::test
