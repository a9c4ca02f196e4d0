<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-twentyone-match">
    @FILETYPE@
    <sub-class-of type="application/json"/>
    <icon name="twentyone"/>
    <glob pattern="*.t21"/>
  </mime-type>
</mime-info>
