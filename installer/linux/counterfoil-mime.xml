<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-counterfoil-invitation">
    <comment>Counterfoil invitation</comment>
    <icon name="counterfoil"/>
    <glob pattern="*.cfinvite"/>
  </mime-type>
</mime-info>
