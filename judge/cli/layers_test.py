"""Data moves one way: no stage includes a later one."""
import re
import unittest

from harness import REPOSITORY

STAGES = ["base", "catalog", "language", "sandbox", "check", "report", "judging", "compare", "grade", "learn", "cli",
          "package"]


class LayersTest(unittest.TestCase):
    def test_no_stage_includes_a_later_one(self):
        for place, stage in enumerate(STAGES):
            files = [file for file in (REPOSITORY / "judge" / stage).glob("*.[hc]*") if "_test." not in file.name]
            self.assertTrue(files, stage)
            for file in files:
                included = set(re.findall(r'^#include "(\w+)/', file.read_text(), re.MULTILINE))
                self.assertLessEqual(included, set(STAGES[:place + 1]), file)


if __name__ == "__main__":
    unittest.main()
