<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <!-- Jobs -->
  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.sluice.ui.wizards.sort" name="New Sort Job" icon="platform:/plugin/org.sluice.ui/icons/action.svg" class="org.sluice.ui.wizards.job.NewJobWizard$Sort" category="org.sluice.ui.jobs">
      <description>Sorts files, tables or collections, and reshapes their fields.</description>
    </wizard>
    <wizard id="org.sluice.ui.wizards.masking" name="New Masking Job" icon="platform:/plugin/org.sluice.ui/icons/masked.svg" class="org.sluice.ui.wizards.job.NewJobWizard$Masking" category="org.sluice.ui.jobs">
      <description>Finds the personal fields of a source, and masks them.</description>
    </wizard>
    <wizard id="org.sluice.ui.wizards.join" name="New Join Job" icon="platform:/plugin/org.sluice.ui/icons/references.svg" class="org.sluice.ui.wizards.job.NewJobWizard$Joining" category="org.sluice.ui.jobs">
      <description>Pairs the rows of two sources.</description>
    </wizard>
    <wizard id="org.sluice.ui.wizards.testData" name="New Test Data Job" icon="platform:/plugin/org.sluice.ui/icons/function.svg" class="org.sluice.ui.wizards.job.NewJobWizard$TestData" category="org.sluice.ui.jobs">
      <description>Invents rows that look real.</description>
    </wizard>
    <primaryWizard id="org.sluice.ui.wizards.sort"/>
    <primaryWizard id="org.sluice.ui.wizards.masking"/>
  </extension>

  <!-- Layouts and sets from a source -->
  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.sluice.ui.wizards.discover" name="Discover Metadata" icon="platform:/plugin/org.sluice.ui/icons/layout.svg" class="org.sluice.ui.wizards.discover.DiscoverWizard" category="org.sluice.ui.parts">
      <description>Finds the fields of a file, a table or a collection, and writes them as a layout.</description>
    </wizard>
    <wizard id="org.sluice.ui.wizards.set" name="Set File from Column" icon="platform:/plugin/org.sluice.ui/icons/table.svg" class="org.sluice.ui.wizards.set.SetWizard" category="org.sluice.ui.parts">
      <description>Writes the values of some columns as a set, to draw from or to look up in.</description>
    </wizard>
    <wizard id="org.sluice.ui.wizards.reconcile" name="Reconcile" icon="platform:/plugin/org.sluice.ui/icons/refresh.svg" class="org.sluice.ui.wizards.reconcile.ReconcileWizard" category="org.sluice.ui.parts">
      <description>Brings a layout, and the jobs that use it, into step with its source.</description>
    </wizard>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.sluice.ui.wizards.open" name="Open Wizard" defaultHandler="org.sluice.ui.wizards.source.OpenWizardHandler">
      <commandParameter id="wizard" name="Wizard" optional="false"/>
    </command>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.sluice.ui.wizards.onScript">
      <iterate ifEmpty="false">
        <adapt type="org.eclipse.core.resources.IFile">
          <test property="org.eclipse.core.resources.contentTypeId" value="org.sluice.ui.script" args="kindOf,useFilenameOnly"/>
        </adapt>
      </iterate>
    </definition>
    <definition id="org.sluice.ui.wizards.onData">
      <and>
        <iterate ifEmpty="false"><adapt type="org.eclipse.core.resources.IFile"/></iterate>
        <not><reference definitionId="org.sluice.ui.wizards.onScript"/></not>
      </and>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.eclipse.ui.navigator.ProjectExplorer#PopupMenu?after=additions">
      <command commandId="org.sluice.ui.wizards.open" label="Discover Metadata...">
        <parameter name="wizard" value="org.sluice.ui.wizards.discover"/>
        <visibleWhen><reference definitionId="org.sluice.ui.wizards.onData"/></visibleWhen>
      </command>
      <command commandId="org.sluice.ui.wizards.open" label="Set File from Column...">
        <parameter name="wizard" value="org.sluice.ui.wizards.set"/>
        <visibleWhen><reference definitionId="org.sluice.ui.wizards.onData"/></visibleWhen>
      </command>
      <command commandId="org.sluice.ui.wizards.open" label="Reconcile...">
        <parameter name="wizard" value="org.sluice.ui.wizards.reconcile"/>
        <visibleWhen><reference definitionId="org.sluice.ui.wizards.onScript"/></visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.sluice.ui.connections?after=additions">
      <command commandId="org.sluice.ui.wizards.open" label="Discover Metadata...">
        <parameter name="wizard" value="org.sluice.ui.wizards.discover"/>
        <visibleWhen><iterate ifEmpty="false"><instanceof value="org.sluice.ui.connections.Node$Table"/></iterate></visibleWhen>
      </command>
      <command commandId="org.sluice.ui.wizards.open" label="Set File from Column...">
        <parameter name="wizard" value="org.sluice.ui.wizards.set"/>
        <visibleWhen><iterate ifEmpty="false"><instanceof value="org.sluice.ui.connections.Node$Table"/></iterate></visibleWhen>
      </command>
      <command commandId="org.sluice.ui.wizards.open" label="Reconcile...">
        <parameter name="wizard" value="org.sluice.ui.wizards.reconcile"/>
        <visibleWhen><iterate ifEmpty="false"><instanceof value="org.sluice.ui.connections.Node$Table"/></iterate></visibleWhen>
      </command>
    </menuContribution>
  </extension>

  <!-- Changing a script through dialogs -->
  <extension point="org.eclipse.ui.commands">
    <command id="org.sluice.ui.wizards.editJob" name="Edit Job..." categoryId="org.sluice.ui.commands" defaultHandler="org.sluice.ui.wizards.edit.EditJobHandler"/>
    <command id="org.sluice.ui.wizards.editField" name="Edit Field..." categoryId="org.sluice.ui.commands"/>
    <command id="org.sluice.ui.wizards.editLayout" name="Target Field Layout..." categoryId="org.sluice.ui.commands"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.sluice.ui.wizards.editField" class="org.sluice.ui.wizards.edit.EditFieldHandler">
      <activeWhen><reference definitionId="org.sluice.ui.inScriptEditor"/></activeWhen>
    </handler>
    <handler commandId="org.sluice.ui.wizards.editLayout" class="org.sluice.ui.wizards.edit.EditLayoutHandler">
      <activeWhen><reference definitionId="org.sluice.ui.inScriptEditor"/></activeWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="M2+M3+F" commandId="org.sluice.ui.wizards.editField" contextId="org.eclipse.ui.genericeditor.genericEditorContext" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:sluice?after=jobs">
      <command commandId="org.sluice.ui.wizards.editJob" mnemonic="J"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.navigator.ProjectExplorer#PopupMenu?after=additions">
      <command commandId="org.sluice.ui.wizards.editJob">
        <visibleWhen>
          <iterate ifEmpty="false">
            <adapt type="org.eclipse.core.resources.IFile">
              <test property="org.eclipse.core.resources.contentTypeId" value="org.sluice.ui.job" args="useFilenameOnly"/>
            </adapt>
          </iterate>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="menu:source">
      <separator name="dialogs" visible="true"/>
      <command commandId="org.sluice.ui.wizards.editField" mnemonic="E"/>
      <command commandId="org.sluice.ui.wizards.editLayout" mnemonic="T"/>
    </menuContribution>
    <menuContribution locationURI="popup:#TextEditorContext?after=additions">
      <command commandId="org.sluice.ui.wizards.editJob">
        <visibleWhen><reference definitionId="org.sluice.ui.inScriptEditor"/></visibleWhen>
      </command>
      <command commandId="org.sluice.ui.wizards.editField"><visibleWhen checkEnabled="true"/></command>
      <command commandId="org.sluice.ui.wizards.editLayout"><visibleWhen checkEnabled="true"/></command>
    </menuContribution>
  </extension>

  <!-- Field rules -->
  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.sluice.ui.wizards.newRule" name="New Field Rule" icon="platform:/plugin/org.sluice.ui/icons/masked.svg" class="org.sluice.ui.wizards.rule.NewRuleWizard" category="org.sluice.ui.parts">
      <description>Adds a rule that protects or generates a field's values to a library.</description>
    </wizard>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.sluice.ui.wizards.ruleLibrary" name="Rule Library Editor" icon="platform:/plugin/org.sluice.ui/icons/masked.svg" extensions="rules" default="true" class="org.sluice.ui.wizards.rule.LibraryEditor"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.sluice.ui.wizards.applyRules" name="Apply Rules..." categoryId="org.sluice.ui.commands" defaultHandler="org.sluice.ui.wizards.rule.ApplyRulesWizard$OpenHandler"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:sluice?after=jobs">
      <command commandId="org.sluice.ui.wizards.applyRules"/>
    </menuContribution>
  </extension>
</plugin>
