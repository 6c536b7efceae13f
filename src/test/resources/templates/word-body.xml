<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<!-- The ways in which Word cuts text: spelling marks, editing sessions, bookmarks, tracked changes, and a text box stored twice. -->
<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml" xmlns:w15="http://schemas.microsoft.com/office/word/2012/wordml" xmlns:v="urn:schemas-microsoft-com:vml" xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape" mc:Ignorable="w14 w15">
<w:body>
<w:p w14:paraId="1A2B3C4D" w:rsidR="00A1B2C3">
 <w:r><w:t xml:space="preserve">Invoice </w:t></w:r>
 <w:proofErr w:type="gramStart"/><w:r w:rsidRPr="00D4E5F6"><w:rPr><w:b/></w:rPr><w:t>{</w:t></w:r>
 <w:r><w:rPr><w:b/><w:lang w:val="de-DE"/></w:rPr><w:t>{</w:t></w:r>
 <w:proofErr w:type="spellStart"/><w:r><w:t>Nu</w:t></w:r>
 <w:bookmarkStart w:id="0" w:name="_GoBack"/><w:bookmarkEnd w:id="0"/>
 <w:ins w:id="1" w:author="Example"><w:r><w:t>m</w:t></w:r></w:ins>
 <w:r><w:lastRenderedPageBreak/><w:t>ber</w:t></w:r><w:proofErr w:type="spellEnd"/>
 <w:r><w:t>}} of {{date}</w:t></w:r><w:r><w:t>}</w:t></w:r>
</w:p>
<w:p>
 <w:r><w:t>Due {{due</w:t></w:r>
 <w:r><mc:AlternateContent>
  <mc:Choice Requires="wps"><w:drawing><wp:anchor distT="0" distB="0" distL="0" distR="0" simplePos="0" relativeHeight="1" behindDoc="0" locked="0" layoutInCell="1" allowOverlap="1"><wp:simplePos x="0" y="0"/><wp:positionH relativeFrom="column"><wp:posOffset>0</wp:posOffset></wp:positionH><wp:positionV relativeFrom="paragraph"><wp:posOffset>2000000</wp:posOffset></wp:positionV><wp:extent cx="3000000" cy="600000"/><wp:wrapNone/><wp:docPr id="1" name="Text Box 1"/><a:graphic><a:graphicData uri="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"><wps:wsp><wps:cNvSpPr txBox="1"/><wps:spPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="3000000" cy="600000"/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></wps:spPr><wps:txbx><w:txbxContent><w:p><w:r><w:t>Box {{</w:t></w:r><w:r><w:t>number}}</w:t></w:r></w:p></w:txbxContent></wps:txbx><wps:bodyPr/></wps:wsp></a:graphicData></a:graphic></wp:anchor></w:drawing></mc:Choice>
  <mc:Fallback><w:pict><v:shape><v:textbox><w:txbxContent><w:p><w:r><w:t>Box {{</w:t></w:r><w:r><w:t>number}}</w:t></w:r></w:p></w:txbxContent></v:textbox></v:shape></w:pict></mc:Fallback>
 </mc:AlternateContent></w:r>
 <w:r><w:t>&#160;on}}, note ({{Note}})</w:t></w:r>
</w:p>
<w:p><w:sdt><w:sdtContent><w:r><w:t>Sum {{Amount}}</w:t></w:r></w:sdtContent></w:sdt></w:p>
</w:body>
</w:document>
