"""A GM at the scenario editor, with a picture and a spreadsheet of his own."""

from io import BytesIO

from openpyxl import Workbook
from PIL import Image, ImageDraw
from playwright.sync_api import expect

SIZE = 900, 600
TOWNS = {
    "Aldford": (140, 130),
    "Fenny Cross": (450, 290),
    "Dunmere": (760, 140),
    "Ickwell": (470, 500),
}
FORCES = [
    ("Side", "Name", "Type", "Strength", "Parent"),
    ("Northmark", "Ashby", None, None, None),
    ("Northmark", "1st Foot", "Foot", 2400, "Ashby"),
    ("Southmark", "Roche", "foot", 3000, None),
    ("The Isles", "Skerry", "Cavalry", 600, None),
]


def picture(colour="#e6dcb8"):
    image, exif = Image.new("RGB", SIZE, colour), Image.Exif()
    pen = ImageDraw.Draw(image)
    pen.polygon([(820, 0), (900, 0), (900, 600), (700, 600), (850, 330)], "#a9c6d6")
    pen.ellipse((90, 300, 330, 470), "#b5c795")
    exif[0x010E] = "Taken at the GM's house"
    image.save(file := BytesIO(), "JPEG", exif=exif)
    return file.getvalue()


def workbook(rows=FORCES):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(file := BytesIO())
    return file.getvalue()


class Editor:
    def __init__(self, page, link):
        self.page = page
        page.goto(link)
        page.get_by_role("link", name="editor").click()
        self.saved()

    def part(self, name):
        return self.page.locator(f"[data-editor={name}]")

    def saved(self):
        self.page.wait_for_function("() => new Promise((done) => setTimeout(done, 20, true))")
        expect(self.part("standing")).to_contain_text("Saved.")

    def upload(self, kind, name, content):
        with self.page.expect_response(f"**/editor/{kind}?name=*"):
            self.part(kind).set_input_files({"name": name, "mimeType": "", "buffer": content})
        expect(self.part(kind)).to_have_value("")

    def on_screen(self, pixel):
        return self.page.locator(".fe-window svg").evaluate(
            """(svg, at) => {
              const { x, y } = new DOMPoint(...at).matrixTransform(svg.getScreenCTM());
              return [x, y];
            }""",
            list(pixel),
        )

    def click(self, pixel):
        self.page.mouse.click(*self.on_screen(pixel))

    def drag(self, *pixels, start=None):
        points, mouse = [*filter(None, [start]), *map(self.on_screen, pixels)], self.page.mouse
        mouse.move(*points[0])
        mouse.down()
        for point in points[1:]:
            mouse.move(*point, steps=4)
        mouse.up()

    def tool(self, name):
        self.page.get_by_role("radio", name=name).check()

    def name_place(self, name, pixel):
        self.click(pixel)
        expect(self.part("place").locator("input").first).to_be_focused()
        self.page.keyboard.type(name)
        self.page.keyboard.press("Enter")
        self.page.locator(".fe-window text", has_text=name).wait_for()

    def carry(self, unit, pixel):
        handle = self.part("units").locator(f"[data-unit='{unit}']")
        handle.evaluate("(handle) => handle.scrollIntoView({ block: 'center' })")
        box = handle.bounding_box()
        self.drag(pixel, start=(box["x"] + 20, box["y"] + 10))
        self.page.locator(f".fe-force[data-unit='{unit}']").wait_for()
