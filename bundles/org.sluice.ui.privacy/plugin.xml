<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.sluice.ui.privacy.profile" name="Profile" icon="icons/profile.svg" class="org.sluice.ui.privacy.profile.ProfileEditor"/>
    <editor id="org.sluice.ui.privacy.risk" name="Risk" icon="icons/risk.svg" class="org.sluice.ui.privacy.risk.RiskEditor"/>
  </extension>
  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.sluice.ui.privacy.protect" name="Protect Schema" icon="icons/protect.svg" class="org.sluice.ui.privacy.protect.ProtectWizard" category="org.sluice.ui.flows">
      <description>Makes a safe, smaller copy of a database that still works.</description>
    </wizard>
    <primaryWizard id="org.sluice.ui.privacy.protect"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.sluice.ui.privacy.profile" name="Profile" categoryId="org.sluice.ui.commands" defaultHandler="org.sluice.ui.privacy.measure.MeasureHandler">
      <commandParameter id="ask" name="Ask for the source" optional="true"/>
    </command>
    <command id="org.sluice.ui.privacy.risk" name="Score Risk" categoryId="org.sluice.ui.commands" defaultHandler="org.sluice.ui.privacy.measure.MeasureHandler">
      <commandParameter id="ask" name="Ask for the source" optional="true"/>
    </command>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.sluice.ui.privacy.profile" icon="icons/profile.svg"/>
    <image commandId="org.sluice.ui.privacy.risk" icon="icons/risk.svg"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.sluice.ui.privacy.onDataFile">
      <iterate ifEmpty="false">
        <adapt type="org.eclipse.core.resources.IFile">
          <not>
            <or>
              <test property="org.eclipse.core.resources.contentTypeId" value="org.sluice.ui.script" args="kindOf,useFilenameOnly"/>
              <test property="org.eclipse.core.resources.extension" value="flow"/>
              <test property="org.eclipse.core.resources.extension" value="rules"/>
            </or>
          </not>
        </adapt>
      </iterate>
    </definition>
    <definition id="org.sluice.ui.privacy.onTable">
      <iterate ifEmpty="false"><adapt type="org.sluice.ui.data.TableInput"/></iterate>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:sluice?after=data">
      <command commandId="org.sluice.ui.privacy.profile" label="Profile..."><parameter name="ask" value="true"/></command>
      <command commandId="org.sluice.ui.privacy.risk" label="Score Risk..."><parameter name="ask" value="true"/></command>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.navigator.ProjectExplorer#PopupMenu?after=additions">
      <command commandId="org.sluice.ui.privacy.profile">
        <visibleWhen><reference definitionId="org.sluice.ui.privacy.onDataFile"/></visibleWhen>
      </command>
      <command commandId="org.sluice.ui.privacy.risk">
        <visibleWhen><reference definitionId="org.sluice.ui.privacy.onDataFile"/></visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.sluice.ui.connections?after=additions">
      <command commandId="org.sluice.ui.privacy.profile">
        <visibleWhen><reference definitionId="org.sluice.ui.privacy.onTable"/></visibleWhen>
      </command>
      <command commandId="org.sluice.ui.privacy.risk">
        <visibleWhen><reference definitionId="org.sluice.ui.privacy.onTable"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>
</plugin>
