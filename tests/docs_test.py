"""Every link in the manual leads to a file, and to a heading if it names one."""
import re
import unittest
from pathlib import Path

TOP = Path(__file__).parents[1]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


class Docs(unittest.TestCase):
    def test_every_link_leads_somewhere(self):
        for page in [TOP / "README.md", *TOP.glob("docs/*.md")]:
            text = page.read_text(encoding="utf-8")
            for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
                with self.subTest(page=page.name, link=f"{path}#{anchor}"):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))


if __name__ == "__main__":
    unittest.main()
