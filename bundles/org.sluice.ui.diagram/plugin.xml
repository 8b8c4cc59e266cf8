<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.sluice.ui.diagram.flow" name="Flow Diagram" icon="platform:/plugin/org.sluice.ui.flows/icons/flow.svg" extensions="flow" default="true" class="org.sluice.ui.diagram.flow.FlowEditor"/>
    <editor id="org.sluice.ui.diagram.mapping" name="Mapping Diagram" icon="icons/mapping.svg" class="org.sluice.ui.diagram.mapping.MappingEditor"/>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.sluice.ui.diagram.WarmUp"/>
  </extension>
  <extension point="org.eclipse.ui.elementFactories">
    <factory id="org.sluice.ui.diagram.mappingInput" class="org.sluice.ui.diagram.mapping.MappingInput$Factory"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.sluice.ui.diagram.openMapping" name="Open Mapping Diagram" categoryId="org.sluice.ui.commands" defaultHandler="org.sluice.ui.diagram.mapping.OpenMappingHandler"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.sluice.ui.diagram.openMapping" icon="icons/mapping.svg"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+M2+M" commandId="org.sluice.ui.diagram.openMapping" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:sluice?after=jobs">
      <command commandId="org.sluice.ui.diagram.openMapping"/>
    </menuContribution>
    <menuContribution locationURI="popup:#TextEditorContext?after=additions">
      <command commandId="org.sluice.ui.diagram.openMapping">
        <visibleWhen><reference definitionId="org.sluice.ui.inScriptEditor"/></visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.navigator.ProjectExplorer#PopupMenu?after=additions">
      <command commandId="org.sluice.ui.diagram.openMapping">
        <visibleWhen>
          <iterate ifEmpty="false">
            <adapt type="org.eclipse.core.resources.IFile">
              <test property="org.eclipse.core.resources.contentTypeId" value="org.sluice.ui.job" args="useFilenameOnly"/>
            </adapt>
          </iterate>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>
</plugin>
