"""The Chinese of the host's errors and help that are still raised in plain English."""

from dnc_gallery.messages.chinese_errors import ERRORS
from dnc_gallery.messages.chinese_page import PAGE

NOT_YET_MOVED = ERRORS | PAGE
