<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.sluice.ui.flows.newFlow" name="New Flow" icon="icons/flow.svg" category="org.sluice.ui.flows" class="org.sluice.ui.flows.create.NewFlowWizard">
      <description>Create a flow that runs jobs in order, or an empty one.</description>
    </wizard>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.sluice.ui.flows.moves.MoveWatcher"/>
  </extension>

  <!-- Commands -->
  <extension point="org.eclipse.ui.commands">
    <command id="org.sluice.ui.flows.fromScripts" name="New Flow from Scripts..." categoryId="org.sluice.ui.commands" defaultHandler="org.sluice.ui.flows.create.NewFlowWizard$Handler"/>
    <command id="org.sluice.ui.flows.resume" name="Resume Flow" categoryId="org.sluice.ui.commands" defaultHandler="org.sluice.ui.flows.ResumeHandler"/>
    <command id="org.sluice.ui.flows.runFrom" name="Run From This Step" categoryId="org.sluice.ui.commands" defaultHandler="org.sluice.ui.flows.RunFromHandler"/>
    <command id="org.sluice.ui.flows.export" name="Export Flow Component..." categoryId="org.sluice.ui.commands" defaultHandler="org.sluice.ui.flows.export.ExportWizard$Handler"/>
    <command id="org.sluice.ui.flows.schedule" name="Schedule..." categoryId="org.sluice.ui.commands" defaultHandler="org.sluice.ui.flows.schedule.SchedulesDialog$Handler"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.sluice.ui.flows.fromScripts" icon="icons/flow.svg"/>
    <image commandId="org.sluice.ui.flows.export" icon="icons/command.svg"/>
    <image commandId="org.sluice.ui.flows.schedule" icon="icons/schedule.svg"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.sluice.ui.flows.flowSelected">
      <iterate ifEmpty="false">
        <or>
          <instanceof value="org.sluice.ui.flows.explorer.FlowNode"/>
          <adapt type="org.eclipse.core.resources.IFile">
            <test property="org.eclipse.core.resources.extension" value="flow"/>
          </adapt>
        </or>
      </iterate>
    </definition>
    <definition id="org.sluice.ui.flows.stepSelected">
      <iterate ifEmpty="false"><adapt type="org.sluice.flow.model.flow.Step"/></iterate>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:sluice?after=flows">
      <command commandId="org.sluice.ui.flows.export" mnemonic="x"/>
      <command commandId="org.sluice.ui.flows.schedule" mnemonic="h"/>
    </menuContribution>
    <menuContribution locationURI="menu:run?after=start">
      <command commandId="org.sluice.ui.flows.resume" mnemonic="F"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.sluice.ui.diagram.flow?after=additions">
      <command commandId="org.sluice.ui.run"/>
      <command commandId="org.sluice.ui.flows.resume"/>
      <command commandId="org.sluice.ui.flows.runFrom">
        <visibleWhen><reference definitionId="org.sluice.ui.flows.stepSelected"/></visibleWhen>
      </command>
      <separator name="org.sluice.ui.flows.outside" visible="true"/>
      <command commandId="org.sluice.ui.flows.export"/>
      <command commandId="org.sluice.ui.flows.schedule"/>
    </menuContribution>
    <menuContribution locationURI="popup:#TextEditorContext?after=additions">
      <command commandId="org.sluice.ui.flows.fromScripts">
        <visibleWhen><reference definitionId="org.sluice.ui.inScriptEditor"/></visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.navigator.ProjectExplorer#PopupMenu?after=additions">
      <command commandId="org.sluice.ui.flows.fromScripts">
        <visibleWhen>
          <iterate ifEmpty="false">
            <adapt type="org.eclipse.core.resources.IFile">
              <test property="org.eclipse.core.resources.contentTypeId" value="org.sluice.ui.job" args="useFilenameOnly"/>
            </adapt>
          </iterate>
        </visibleWhen>
      </command>
      <command id="org.sluice.ui.flows.run" commandId="org.sluice.ui.run">
        <visibleWhen><reference definitionId="org.sluice.ui.flows.flowSelected"/></visibleWhen>
      </command>
      <command commandId="org.sluice.ui.flows.runFrom">
        <visibleWhen><reference definitionId="org.sluice.ui.flows.stepSelected"/></visibleWhen>
      </command>
      <command commandId="org.sluice.ui.flows.export">
        <visibleWhen><reference definitionId="org.sluice.ui.flows.flowSelected"/></visibleWhen>
      </command>
      <command commandId="org.sluice.ui.flows.schedule">
        <visibleWhen><reference definitionId="org.sluice.ui.flows.flowSelected"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>

  <!-- The Project Explorer -->
  <extension point="org.eclipse.ui.navigator.navigatorContent">
    <navigatorContent id="org.sluice.ui.flows.parts" name="Steps of Flows" icon="icons/flow.svg" priority="higher" activeByDefault="true"
        contentProvider="org.sluice.ui.flows.explorer.FlowContent" labelProvider="org.sluice.ui.flows.explorer.FlowLabels">
      <triggerPoints>
        <or>
          <and>
            <instanceof value="org.eclipse.core.resources.IFile"/>
            <test property="org.eclipse.core.resources.extension" value="flow"/>
          </and>
          <instanceof value="org.sluice.ui.flows.explorer.FlowNode"/>
        </or>
      </triggerPoints>
      <possibleChildren><instanceof value="org.sluice.ui.flows.explorer.FlowNode"/></possibleChildren>
      <commonSorter class="org.sluice.ui.flows.explorer.FlowOrder"/>
      <actionProvider id="org.sluice.ui.flows.open" class="org.sluice.ui.flows.explorer.OpenActions">
        <enablement><instanceof value="org.sluice.ui.flows.explorer.FlowNode"/></enablement>
      </actionProvider>
    </navigatorContent>
  </extension>
  <extension point="org.eclipse.ui.navigator.viewer">
    <viewerContentBinding viewerId="org.eclipse.ui.navigator.ProjectExplorer">
      <includes><contentExtension pattern="org.sluice.ui.flows.parts"/></includes>
    </viewerContentBinding>
  </extension>
</plugin>
