"""What frames draw with: shaped words, icons and bitmaps."""
