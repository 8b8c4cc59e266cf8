<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <!-- Layouts and sets from a source -->
  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.sluice.ui.wizards.discover" name="Discover Metadata" icon="platform:/plugin/org.sluice.ui/icons/layout.svg" class="org.sluice.ui.wizards.discover.DiscoverWizard" category="org.sluice.ui.parts">
      <description>Finds the fields of a file, a table or a collection, and writes them as a layout.</description>
    </wizard>
  </extension>
</plugin>
