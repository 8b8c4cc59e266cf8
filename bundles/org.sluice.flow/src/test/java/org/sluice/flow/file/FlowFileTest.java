package org.sluice.flow.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.flow.edit.FlowMaker;
import org.sluice.flow.edit.Flows;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.model.flow.CommandStep;
import org.sluice.flow.model.flow.Step;

class FlowFileTest {
  private static final String HEAD =
      "<flow:Batch xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\" xmlns:flow=\"urn:sluice:flow\" version=\"1\">";

  @TempDir Path folder;

  @Test
  void movingABlockChangesOneLine() throws Exception {
    Path file = folder.resolve("all.flow");
    FlowFile.write(
        FlowMaker.inOrder(file, List.of(folder.resolve("a.scl"), folder.resolve("b.scl"))), file);
    List<String> before = Files.readAllLines(file);
    Batch batch = FlowFile.read(file);
    Step step = batch.getFlowlets().getFirst().getSteps().getFirst();
    step.setX(0);
    step.setY(40);
    FlowFile.write(batch, file);

    List<String> after = Files.readAllLines(file);
    assertThat(after).hasSameSizeAs(before);
    assertThat(after.stream().filter(line -> !before.contains(line)))
        .containsExactly(
            "    <step xsi:type=\"flow:JobStep\" id=\"a\" x=\"0\" y=\"40\" script=\"a.scl\"/>");
    assertThat(after).contains("    <arrow from=\"a\" to=\"b\"/>");
  }

  @Test
  void anyTextComesBackAsItWas() throws Exception {
    String text = " <a> & \"b\" 'c' é 😀\t%20 #x\r\nnext ";
    Batch batch = Flows.batch(text);
    Flows.append(batch.getFlowlets().getFirst(), Flows.command(text));
    Batch read = FlowFile.FORMAT.parse(FlowFile.FORMAT.content(batch, "f"), "f");
    assertThat(read.getName()).isEqualTo(text);
    assertThat(Flows.all(read, CommandStep.class).getFirst().getCommand()).isEqualTo(text);
  }

  @Test
  void whatWouldNotOpenIsNotSaved() {
    Path file = folder.resolve("all.flow");
    assertThatThrownBy(() -> FlowFile.write(Flows.batch("bell\007"), file))
        .isInstanceOf(ModelFileException.class);
    assertThat(file).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <flow:Batch xmlns:flow="urn:sluice:flow" version="2"><x:new xmlns:x="y"/></flow:Batch> | has format 2
          <flow:Batch xmlns:flow="urn:sluice:flow"/>                        | format version is missing
          <html/>                                                           | this is not a flow
          /INFILE=in.txt                                                    | :1: the flow is damaged
          <!DOCTYPE a [<!ENTITY e SYSTEM "other.txt">]><a>&e;</a>           | DOCTYPE is not allowed
          @<flowlet id="f"><start id="s"/>                                  | :1: the flow is damaged
          @<flowlet href="other.flow#f"/>$                                  | href refers to something outside
          @<flowlet xsi:schemaLocation="a other.xsd"/>$                     | refers to something outside
          @<flowlet xmlns:flow="other.ecore"/>$                             | unknown namespace other.ecore
          @<flowlet id="f" colour="red"><start id="s"/></flowlet>$          | unknown element or attribute colour
          @<flowlet id="f" x="left"><start id="s"/></flowlet>$              | x cannot have this value
          @<flowlet id="f"/>$                                               | one Flowlet has no start
          @<flowlet id="f"><start id="f"/></flowlet>$                       | the id f is used twice
          @<flowlet id="a b"><start id="s"/></flowlet>$                     | unlike a b
          @<flowlet id="f"><start id="s"/><step xsi:type="flow:Dance" id="d"/></flowlet>$ | unknown type Dance
          @<flowlet id="f"><start id="s"/><arrow from="s" to="gone"/></flowlet>$ | nothing has the id gone
          @<flowlet id="f"><start id="s"/><arrow from="s" to="s"/></flowlet>$ | the flow is damaged
          @<flowlet id="f"><start id="s"/><arrow from="s" to="flow:JobStep other.flow#a"/></flowlet>$ | refers to another file
          """)
  void aNewerOrDamagedFileIsRefusedAndKept(String sketch, String reason) throws IOException {
    String text = sketch.replace("@", HEAD).replace("$", "</flow:Batch>");
    Path file = Files.writeString(folder.resolve("bad.flow"), text);

    assertThatThrownBy(() -> FlowFile.read(file))
        .isInstanceOf(ModelFileException.class)
        .hasMessageStartingWith(file.toString())
        .hasMessageContaining(reason);
    assertThatThrownBy(() -> FlowFile.write(Flows.batch("new"), file))
        .hasMessageEndingWith("it is left as it is");
    assertThat(file).hasContent(text);
  }
}
