"""SVG's elements, which htpy leaves to us."""

from htpy import Element

circle = Element("circle")
g = Element("g")
line = Element("line")
path = Element("path")
polyline = Element("polyline")
rect = Element("rect")
text = Element("text")
use = Element("use")
