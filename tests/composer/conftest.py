from support.composer_page import bare

__all__ = ["bare"]
