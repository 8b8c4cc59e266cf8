<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.sluice</groupId>
    <artifactId>org.sluice.parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <!-- The launchers run these sources directly, before anything is built. Maven only checks them. -->
  <artifactId>org.sluice.launcher</artifactId>
</project>
