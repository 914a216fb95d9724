"""The check of includes, on a project of a few files. It needs Clang's tools, so scripts/lint runs this."""

import json
import sys
from pathlib import Path

from programs import ProgramTest

CHECK = Path(__file__).parents[2] / "scripts/lib/includes.py"

# This builds as one unity file, though names.hpp leans on what was included before it.
FILES = {
    "a/name.hpp": "// A name.\n#pragma once\n\n#include <vector>\n#include <string>\n\nstruct Name { std::string text; };\n",
    "a/names.hpp": "// Many.\n#pragma once\n\nstd::string joined(const std::vector<Name>& names);\n",
    "a/names.cpp": '#include <fmt/format.h>\n#include <map>\n#include <fmt/ranges.h>\n#include "a/names.hpp"\n\n'
                   "std::string joined(const std::vector<Name>& names) { return fmt::to_string(names[0].text); }\n",
    "build/includes/unity.cxx": '#include "a/name.hpp"\n#include "a/names.cpp"\n',
}


class IncludesTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        commands = [{"file": "build/includes/unity.cxx", "command": f"c++ -I{self.folder}"}]
        others = {"build/includes/compile_commands.json": json.dumps(commands), ".gitignore": "build"}
        for name, text in (FILES | others).items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)
        self.output("git", "init")

    def test_finds_what_a_unity_build_hides_and_mends_it(self) -> None:
        code, out, _ = self.finish(sys.executable, CHECK)
        self.assertEqual(code, 1)
        self.assertIn("a/name.hpp does not use <vector>", out)
        self.assertIn("a/names.hpp does not compile by itself", out)

        self.assertEqual(self.output(sys.executable, CHECK, "--fix"), "")
        opening = (self.folder / "a/names.cpp").read_text().split("std::string")[0]
        self.assertEqual(opening, '#include "a/names.hpp"\n\n#include <fmt/format.h>\n\n'
                                  '#include <string>\n#include <vector>\n\n#include "a/name.hpp"\n\n')

        with (self.folder / "a/name.hpp").open("a") as header:
            header.write("std::uint8_t length(const Name& name);\n")
        self.assertIn("a/name.hpp must include <cstdint>", self.finish(sys.executable, CHECK)[1])

    def test_a_call_in_a_template_survives_the_pruning_of_the_header_that_it_came_through(self) -> None:
        for name, text in {
            "a/size.hpp": "#pragma once\n\nint size_of(int value);\n",
            "a/unit.hpp": '#pragma once\n\n#include "a/size.hpp"\n\nusing Unit = int;\n',
            "a/twice.hpp": '#pragma once\n\n#include "a/unit.hpp"\n\nUnit twice(auto value) { return 2 * size_of(value); }\n',
            "a/four.cpp": '#include "a/twice.hpp"\n\nint four() { return twice(2); }\n',
        }.items():
            (self.folder / name).write_text(text)

        self.assertEqual(self.output(sys.executable, CHECK, "--fix"), "")
        self.assertIn('#include "a/size.hpp"', (self.folder / "a/twice.hpp").read_text())
