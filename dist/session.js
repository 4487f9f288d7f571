"use strict";var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __esm=(fn,res,err)=>function(){if(err)throw err[0];try{return fn&&(res=(0,fn[__getOwnPropNames(fn)[0]])(fn=0)),res}catch(e){
throw err=[e],e}};var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{
if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(from))!__hasOwnProp.call(to,key)&&
key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.
__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(__defProp({},
"__esModule",{value:!0}),mod);function getGlobalConfig(config$1){return!config$1&&!store$4?DEFAULT_CONFIG:{lang:config$1?.lang??store$4?.lang,message:config$1?.
message,abortEarly:config$1?.abortEarly??store$4?.abortEarly,abortPipeEarly:config$1?.abortPipeEarly??store$4?.abortPipeEarly}}
function getGlobalMessage(lang){return store$3?.get(lang)}function getSchemaMessage(lang){return store$2?.get(lang)}function getSpecificMessage(reference,lang){
return store$1?.get(reference)?.get(lang)}function _stringify(input){let type=typeof input;return type==="string"?`"${input}\
"`:type==="number"||type==="bigint"||type==="boolean"?`${input}`:type==="object"||type==="function"?(input&&Object.getPrototypeOf(
input)?.constructor?.name)??"null":type}function _addIssue(context,label,dataset,config$1,other){let input=other&&"input"in
other?other.input:dataset.value,expected=other?.expected??context.expects??null,received=other?.received??_stringify(input),
issue2={kind:context.kind,type:context.type,input,expected,received,message:`Invalid ${label}: ${expected?`Expected ${expected}\
 but r`:"R"}eceived ${received}`,requirement:context.requirement,path:other?.path,issues:other?.issues,lang:config$1.lang,
abortEarly:config$1.abortEarly,abortPipeEarly:config$1.abortPipeEarly},isSchema=context.kind==="schema",message$1=other?.
message??context.message??getSpecificMessage(context.reference,issue2.lang)??(isSchema?getSchemaMessage(issue2.lang):null)??
config$1.message??getGlobalMessage(issue2.lang);message$1!==void 0&&(issue2.message=typeof message$1=="function"?message$1(
issue2):message$1),isSchema&&(dataset.typed=!1),dataset.issues?dataset.issues.push(issue2):dataset.issues=[issue2]}function _isValidObjectKey(object$1,key){
return Object.prototype.hasOwnProperty.call(object$1,key)&&key!=="__proto__"&&key!=="prototype"&&key!=="constructor"}function _joinExpects(values$1,separator){
let list=[...new Set(values$1)];return list.length>1?`(${list.join(` ${separator} `)})`:list[0]??"never"}function _standardSchema(schema){
return schema["~standard"]={version:1,vendor:"valibot",validate:value$1=>schema["~run"]({value:value$1},getGlobalConfig())},
schema}function getFallback(schema,dataset,config$1){return typeof schema.fallback=="function"?schema.fallback(dataset,config$1):
schema.fallback}function getDefault(schema,dataset,config$1){return typeof schema.default=="function"?schema.default(dataset,
config$1):schema.default}function array(item,message$1){return _standardSchema({kind:"schema",type:"array",reference:array,
expects:"Array",async:!1,item,message:message$1,"~run"(dataset,config$1){let input=dataset.value;if(Array.isArray(input)){
dataset.typed=!0,dataset.value=[];for(let key=0;key<input.length;key++){let value$1=input[key],itemDataset=this.item["~r\
un"]({value:value$1},config$1);if(itemDataset.issues){let pathItem={type:"array",origin:"value",input,key,value:value$1};
for(let issue2 of itemDataset.issues)issue2.path?issue2.path.unshift(pathItem):issue2.path=[pathItem],dataset.issues?.push(
issue2);if(dataset.issues||(dataset.issues=itemDataset.issues),config$1.abortEarly){dataset.typed=!1;break}}itemDataset.
typed||(dataset.typed=!1),dataset.value.push(itemDataset.value)}}else _addIssue(this,"type",dataset,config$1);return dataset}})}
function nullable(wrapped,default_){return _standardSchema({kind:"schema",type:"nullable",reference:nullable,expects:`(${wrapped.
expects} | null)`,async:!1,wrapped,default:default_,"~run"(dataset,config$1){return dataset.value===null&&(this.default!==
void 0&&(dataset.value=getDefault(this,dataset,config$1)),dataset.value===null)?(dataset.typed=!0,dataset):this.wrapped["\
~run"](dataset,config$1)}})}function number(message$1){return _standardSchema({kind:"schema",type:"number",reference:number,
expects:"number",async:!1,message:message$1,"~run"(dataset,config$1){return typeof dataset.value=="number"&&!isNaN(dataset.
value)?dataset.typed=!0:_addIssue(this,"type",dataset,config$1),dataset}})}function object(entries$1,message$1){return _standardSchema(
{kind:"schema",type:"object",reference:object,expects:"Object",async:!1,entries:entries$1,message:message$1,"~run"(dataset,config$1){
let input=dataset.value;if(input&&typeof input=="object"){dataset.typed=!0,dataset.value={};for(let key in this.entries){
let valueSchema=this.entries[key],isKeyPresent=key in input;if(isKeyPresent||(valueSchema.type==="exact_optional"||valueSchema.
type==="optional"||valueSchema.type==="nullish")&&valueSchema.default!==void 0){let value$1=isKeyPresent?input[key]:getDefault(
valueSchema),valueDataset=valueSchema["~run"]({value:value$1},config$1);if(valueDataset.issues){let pathItem={type:"obje\
ct",origin:"value",input,key,value:value$1};for(let issue2 of valueDataset.issues)issue2.path?issue2.path.unshift(pathItem):
issue2.path=[pathItem],dataset.issues?.push(issue2);if(dataset.issues||(dataset.issues=valueDataset.issues),config$1.abortEarly){
dataset.typed=!1;break}}valueDataset.typed||(dataset.typed=!1),dataset.value[key]=valueDataset.value}else if(valueSchema.
fallback!==void 0)dataset.value[key]=getFallback(valueSchema);else if(valueSchema.type!=="exact_optional"&&valueSchema.type!==
"optional"&&valueSchema.type!=="nullish"&&(_addIssue(this,"key",dataset,config$1,{input:void 0,expected:`"${key}"`,path:[
{type:"object",origin:"key",input,key,value:input[key]}]}),config$1.abortEarly))break}}else _addIssue(this,"type",dataset,
config$1);return dataset}})}function optional(wrapped,default_){return _standardSchema({kind:"schema",type:"optional",reference:optional,
expects:`(${wrapped.expects} | undefined)`,async:!1,wrapped,default:default_,"~run"(dataset,config$1){return dataset.value===
void 0&&(this.default!==void 0&&(dataset.value=getDefault(this,dataset,config$1)),dataset.value===void 0)?(dataset.typed=
!0,dataset):this.wrapped["~run"](dataset,config$1)}})}function picklist(options,message$1){return _standardSchema({kind:"\
schema",type:"picklist",reference:picklist,expects:_joinExpects(options.map(_stringify),"|"),async:!1,options,message:message$1,
"~run"(dataset,config$1){return this.options.includes(dataset.value)?dataset.typed=!0:_addIssue(this,"type",dataset,config$1),
dataset}})}function record(key,value$1,message$1){return _standardSchema({kind:"schema",type:"record",reference:record,expects:"\
Object",async:!1,key,value:value$1,message:message$1,"~run"(dataset,config$1){let input=dataset.value;if(input&&typeof input==
"object"){dataset.typed=!0,dataset.value={};for(let entryKey in input)if(_isValidObjectKey(input,entryKey)){let entryValue=input[entryKey],
keyDataset=this.key["~run"]({value:entryKey},config$1);if(keyDataset.issues){let pathItem={type:"object",origin:"key",input,
key:entryKey,value:entryValue};for(let issue2 of keyDataset.issues)issue2.path=[pathItem],dataset.issues?.push(issue2);if(dataset.
issues||(dataset.issues=keyDataset.issues),config$1.abortEarly){dataset.typed=!1;break}}let valueDataset=this.value["~ru\
n"]({value:entryValue},config$1);if(valueDataset.issues){let pathItem={type:"object",origin:"value",input,key:entryKey,value:entryValue};
for(let issue2 of valueDataset.issues)issue2.path?issue2.path.unshift(pathItem):issue2.path=[pathItem],dataset.issues?.push(
issue2);if(dataset.issues||(dataset.issues=valueDataset.issues),config$1.abortEarly){dataset.typed=!1;break}}(!keyDataset.
typed||!valueDataset.typed)&&(dataset.typed=!1),keyDataset.typed&&(dataset.value[keyDataset.value]=valueDataset.value)}}else
_addIssue(this,"type",dataset,config$1);return dataset}})}function string(message$1){return _standardSchema({kind:"schem\
a",type:"string",reference:string,expects:"string",async:!1,message:message$1,"~run"(dataset,config$1){return typeof dataset.
value=="string"?dataset.typed=!0:_addIssue(this,"type",dataset,config$1),dataset}})}function omit(schema,keys){let entries$1={
...schema.entries};for(let key of keys)delete entries$1[key];return _standardSchema({...schema,entries:entries$1})}var store$4,
DEFAULT_CONFIG,store$3,store$2,store$1,EMOJI_REGEX,init_dist=__esm({"node_modules/.pnpm/valibot@1.6.0_typescript@7.1.2/n\
ode_modules/valibot/dist/index.mjs"(){DEFAULT_CONFIG={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};
EMOJI_REGEX=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E\
007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{\
1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(\
?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u")}});function getErrorCode(error){return error?.code}function getErrorMessage(error){return error instanceof Error?error.message:
String(error)}var MithraError,init_errors=__esm({"src/system/errors.ts"(){"use strict";MithraError=class extends Error{}}});function ignoreMissingFile(read){try{return read()}catch(error){if(getErrorCode(error)==="ENOENT"||getErrorCode(error)===
"ENOTDIR")return;throw error}}function statPath(path){try{return(0,import_node_fs.statSync)(path,{throwIfNoEntry:!1})}catch(error){
if(/^(ENOTDIR|EACCES|EPERM|ELOOP|ENAMETOOLONG|ERR_INVALID_ARG_VALUE)$/.test(getErrorCode(error)??""))return;throw error}}
function isText(bytes){return(0,import_node_buffer.isUtf8)(bytes)&&!bytes.includes(0)}function readText(file){let bytes=ignoreMissingFile(
()=>(0,import_node_fs.readFileSync)(file));if(bytes&&!isText(bytes))throw new MithraError(`${file} is not UTF-8. Save it\
 as UTF-8.`);return bytes?.toString()}function listDirectory(directory){return statPath(directory)?.isDirectory()?ignoreMissingFile(
()=>(0,import_node_fs.readdirSync)(directory))??[]:[]}function ensureDirectory(directory){(0,import_node_fs.mkdirSync)(directory,
{recursive:!0,mode:448})}function removePath(path){ignoreMissingFile(()=>(0,import_node_fs.lstatSync)(path).isDirectory()?
(0,import_node_fs.rmSync)(path,{recursive:!0}):(0,import_node_fs.unlinkSync)(path))}function getTemporaryPath(path){return(0,import_node_path.join)(
(0,import_node_path.dirname)(path),`.${(0,import_node_path.basename)(path)}.${Math.random().toString(36).slice(2)}.tmp`)}
function writeAtomic(path,content,{durable=!0,mode=420}={}){let file=resolveRealPath(path),temporaryFile=getTemporaryPath(
file);ensureDirectory((0,import_node_path.dirname)(file));try{(0,import_node_fs.writeFileSync)(temporaryFile,content,{flush:durable,
mode:statPath(file)?.mode??mode});let stats=(0,import_node_fs.statSync)(temporaryFile);return(0,import_node_fs.renameSync)(
temporaryFile,file),stats}catch(error){throw removePath(temporaryFile),error}}function resolveRealPath(path){return(statPath(
path)&&ignoreMissingFile(()=>import_node_fs.realpathSync.native(path)))??((0,import_node_path.dirname)(path)===path?path:
(0,import_node_path.join)(resolveRealPath((0,import_node_path.dirname)(path)),(0,import_node_path.basename)(path)))}function isWithin(path,directory){
return path===directory||path.startsWith(directory.endsWith(import_node_path.sep)?directory:directory+import_node_path.sep)}
function getFileFingerprint(file){let stats=statPath(file);return stats?`${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.
ctimeMs}`:"none"}var import_node_buffer,import_node_fs,import_node_path,init_files=__esm({"src/system/files.ts"(){"use s\
trict";import_node_buffer=require("node:buffer"),import_node_fs=require("node:fs"),import_node_path=require("node:path");
init_errors()}});function readGitFile(...path){let file=path.join("/");return statPath(file)?.isFile()?ignoreMissingFile(()=>(0,import_node_fs2.readFileSync)(
file,"utf8").trim()):void 0}function queryReftable(gitDir,...args){if(!statPath((0,import_node_path2.join)(gitDir,"refta\
ble")))return;let{spawnSync}=require("node:child_process"),options={encoding:"utf8",env:{PATH:process.env.PATH},cwd:gitDir};
return spawnSync("git",[`--git-dir=${gitDir}`,...args],options).stdout?.trim()||void 0}function readSymbolicRef(gitDir,name,prefix){
let storedRef=readGitFile(gitDir,name)?.match(/^ref: (.+)/)?.[1],ref=storedRef&&storedRef!=="refs/heads/.invalid"?storedRef:
queryReftable(gitDir,"symbolic-ref","-q",name);return ref?.startsWith(prefix)?ref.slice(prefix.length):void 0}function findCheckout(path){
for(let root=resolveRealPath(path);;root=(0,import_node_path2.dirname)(root)){let gitDirLink=readGitFile(root,".git")?.match(
/^gitdir: (.+)/)?.[1],gitDir=gitDirLink?resolveRealPath((0,import_node_path2.resolve)(root,gitDirLink)):(0,import_node_path2.join)(
root,".git");if(statPath(`${gitDir}/HEAD`)){let relativeCommonDir=readGitFile(gitDir,"commondir");return{root,gitDir,commonDir:resolveRealPath(
relativeCommonDir?(0,import_node_path2.resolve)(gitDir,relativeCommonDir):gitDir)}}if((0,import_node_path2.dirname)(root)===
root)return}}function findCurrentBranch({gitDir}){return readSymbolicRef(gitDir,"HEAD","refs/heads/")}function readRef({
commonDir},ref){let findPackedRef=()=>readGitFile(commonDir,"packed-refs")?.split(`
`).find(line=>line.endsWith(` ${ref}`))?.split(" ")[0];return readGitFile(commonDir,ref)??findPackedRef()??queryReftable(
commonDir,"show-ref","--verify","--hash",ref)}function mayHaveRefs({commonDir},prefix){return statPath((0,import_node_path2.join)(
commonDir,"reftable"))||listDirectory((0,import_node_path2.join)(commonDir,prefix)).length?!0:readGitFile(commonDir,"pac\
ked-refs")?.includes(` ${prefix}/`)??!1}function isValidBranchName(name){return/^(?![-/.]|HEAD$|refs\/|.*(\.\.|\/[/.]|@\{|[/.]$|\.lock$))[^\s\p{Cc}~^:?*[\\]+$/u.
test(name)}function readInitDefaultBranch(commonDir){let{spawnSync}=require("node:child_process"),args=[`--git-dir=${commonDir}`,
"config","--get","init.defaultBranch"];return spawnSync("git",args,{encoding:"utf8",timeout:3e3}).stdout?.trim()||void 0}
function findDefaultBranch(repository){if(repository.defaultBranch)return repository.defaultBranch;let{commonDir}=repository,
isBranch=name=>!!name&&!!readRef(repository,`refs/heads/${name}`),originHead=readSymbolicRef(commonDir,"refs/remotes/ori\
gin/HEAD","refs/remotes/origin/");if(originHead&&(isBranch(originHead)||readRef(repository,`refs/remotes/origin/${originHead}`)))
return originHead;let existing=[readInitDefaultBranch(commonDir),"main","master","trunk","develop"].find(isBranch);if(existing)
return existing;let checkedOut=findCurrentBranch({gitDir:commonDir});return isBranch(checkedOut)?void 0:checkedOut}function guessDefaultBranch(repository){
return findDefaultBranch(repository)??findCurrentBranch({gitDir:repository.commonDir})??"main"}function listPreviousBranches(checkout,time2){
return[...(readGitFile(checkout.gitDir,"logs","HEAD")??"").matchAll(/> (\d+) \S+\tcommit.*\n.*\tcheckout: moving from (\S+)/g)].
flatMap(([,commitSeconds,branch=""])=>Number(commitSeconds)>=Math.floor(time2/1e3)&&readRef(checkout,`refs/heads/${branch}`)?
branch:[]).reverse()}var import_node_fs2,import_node_path2,NO_DEFAULT_BRANCH,init_repository=__esm({"src/git/repository.\
ts"(){"use strict";import_node_fs2=require("node:fs"),import_node_path2=require("node:path");init_errors();init_files();
NO_DEFAULT_BRANCH="the default branch is unknown: there is no origin/HEAD, main, master, trunk or develop. Set it: mithr\
a config defaultBranch <branch>"}});var version,init_plugin=__esm({".claude-plugin/plugin.json"(){version="0.10.0"}});function parseOrUndefined(json,schema){let{value,issues}=schema["~standard"].validate(json);return issues?void 0:value}function parseJson(text){
try{return text===void 0?void 0:JSON.parse(text)}catch{return}}function readJson(file){return statPath(file)&&parseJson(
ignoreMissingFile(()=>(0,import_node_fs3.readFileSync)(file,"utf8")))}function ignoreInvalid(){}function readRecord(file,schema,onInvalid){
let text=statPath(file)&&ignoreMissingFile(()=>(0,import_node_fs3.readFileSync)(file,"utf8"));if(text===void 0)return;let json=parseJson(
text),value=json===void 0?void 0:parseOrUndefined(json,schema);if(value!==void 0)return value;let error=new InvalidRecord(
file,json===void 0?"not JSON":"missing or mistyped fields");if(!onInvalid)throw error;return onInvalid(error)}function readRecords(directory,schema,onInvalid){
return listDirectory(directory).flatMap(name=>name.endsWith(".json")&&readRecord((0,import_node_path3.join)(directory,name),
schema,onInvalid)||[])}function readLog(file,schema){return(ignoreMissingFile(()=>(0,import_node_fs3.readFileSync)(file,
"utf8"))?.split(`
`)??[]).flatMap(line=>line&&parseOrUndefined(parseJson(line),schema)||[])}function writeRecord(file,value,options){writeAtomic(
file,`${JSON.stringify(value)}
`,options)}function writeLog(file,values){writeAtomic(file,values.map(value=>`${JSON.stringify(value)}
`).join(""),{durable:!1})}function encodeFileName(text){let name=text.replace(/[^\w.-]|^\./g,char=>`%${char.charCodeAt(0).
toString(16)}`);if(name.length<=160)return name;let hash=0n;for(let char of text)hash=BigInt.asUintN(64,(hash^BigInt(char.
codePointAt(0)??0))*0x100000001b3n);return`${hash.toString(36)}-${name.slice(-140)}`}var import_node_fs3,import_node_path3,
InvalidRecord,init_records=__esm({"src/system/records.ts"(){"use strict";import_node_fs3=require("node:fs"),import_node_path3=
require("node:path");init_errors();init_files();InvalidRecord=class extends MithraError{constructor(file,defect){super(`${file}\
 is invalid (${defect}). Repair or delete it.`);this.file=file;this.description=`${file} is invalid (${defect})`}file;description}}});function startHeartbeat(file){let timer=setInterval(()=>{try{(0,import_node_fs4.utimesSync)(file,new Date,new Date)}catch{}},
HEARTBEAT_INTERVAL_MS).unref();return()=>clearInterval(timer)}function hasRecentHeartbeat(file){return Date.now()-(statPath(
file)?.mtimeMs??0)<HEARTBEAT_TIMEOUT_MS}var import_node_fs4,HEARTBEAT_INTERVAL_MS,HEARTBEAT_TIMEOUT_MS,HEARTBEAT_GRACE_MS,
init_heartbeat=__esm({"src/system/heartbeat.ts"(){"use strict";import_node_fs4=require("node:fs");init_files();HEARTBEAT_INTERVAL_MS=
1e3,HEARTBEAT_TIMEOUT_MS=25e3,HEARTBEAT_GRACE_MS=2500}});function getNamespaceSuffix(){if(namespaceSuffix===void 0){let namespace=process.platform==="linux"?(0,import_node_fs5.readlinkSync)(
"/proc/self/ns/pid"):HOST_NAMESPACE;namespaceSuffix=namespace===HOST_NAMESPACE?"":`@${namespace.replace(/\D/g,"")}`}return namespaceSuffix}
function isInOtherNamespace({started}){return started!==""&&started.replace(/^[^@]*/,"")!==getNamespaceSuffix()}function inspectProcess(pid){
try{if(process.platform==="linux"){let line2=(0,import_node_fs5.readFileSync)(`/proc/${pid}/stat`,"utf8"),fields=line2.slice(
line2.lastIndexOf(")")+2).split(" ");return{state:fields[0]??"",parent:Number(fields[1]),started:`${fields[19]}${getNamespaceSuffix()}`}}
let{execFileSync}=require("node:child_process"),options={encoding:"utf8",env:{LC_ALL:"C",TZ:"UTC"}},line=execFileSync("/\
bin/ps",["-o","state=,ppid=,lstart=","-p",`${pid}`],options),[state="",parent,...started]=line.trim().split(/\s+/);return{
state,parent:Number(parent),started:started.join("").replace(/\W/g,"")}}catch{return}}function identifyProcess(pid){return{
pid,started:inspectProcess(pid)?.started??""}}function isRunning({pid,started}){try{if(!(pid>0))return!1;process.kill(pid,
0)}catch(error){if(getErrorCode(error)!=="EPERM")return!1}let status=inspectProcess(pid);return status!==void 0&&status.
started===started&&!status.state.startsWith("Z")}function listAncestorPids(){let pids=[];for(let pid=process.ppid;pid&&pid>
1;pid=inspectProcess(pid)?.parent)pids.push(pid);return pids}var import_node_fs5,HOST_NAMESPACE,namespaceSuffix,init_processes=__esm(
{"src/system/processes.ts"(){"use strict";import_node_fs5=require("node:fs");init_errors();HOST_NAMESPACE="pid:[40265318\
36]"}});function findLockOwner(lockPath){return listDirectory(lockPath)[0]}function tryAcquireLock(lockPath,owner,isLive,content=""){
for(;;){let currentOwner=findLockOwner(lockPath);if(currentOwner!==void 0&&(currentOwner===owner||isLive(currentOwner)))
return currentOwner;currentOwner!==void 0&&removePath((0,import_node_path4.join)(lockPath,currentOwner));let temporaryDirectory=getTemporaryPath(
lockPath);ensureDirectory((0,import_node_path4.dirname)(lockPath));try{return(0,import_node_fs6.mkdirSync)(temporaryDirectory),
(0,import_node_fs6.writeFileSync)((0,import_node_path4.join)(temporaryDirectory,owner),content),(0,import_node_fs6.renameSync)(
temporaryDirectory,lockPath),owner}catch(error){if(removePath(temporaryDirectory),getErrorCode(error)!=="ENOTEMPTY"&&getErrorCode(
error)!=="EEXIST")throw error}}}function releaseLock(lockPath,owner){removePath((0,import_node_path4.join)(lockPath,owner));
try{(0,import_node_fs6.rmdirSync)(lockPath)}catch{}}async function withLock(lockPath,callback,timeoutMs=3e4){let{pid,started}=identifyProcess(
process.pid),ownName=`${pid}-${started}-${acquisitionCount++}`,deadline=process.uptime()+timeoutMs/1e3,graceDeadline=Math.
min(deadline,process.uptime()+HEARTBEAT_GRACE_MS/1e3),isOwnerAlive=owner=>{let[ownerPid,ownerStarted=""]=owner.split("-"),
id={pid:Number(ownerPid),started:ownerStarted};return isInOtherNamespace(id)?process.uptime()<graceDeadline||hasRecentHeartbeat(
(0,import_node_path4.join)(lockPath,owner)):isRunning(id)};for(let owner=tryAcquireLock(lockPath,ownName,isOwnerAlive);owner!==
ownName;owner=tryAcquireLock(lockPath,ownName,isOwnerAlive)){if(process.uptime()>=deadline)throw new LockTimeoutError(`P\
rocess ${owner.split("-")[0]} holds the ${(0,import_node_path4.basename)(lockPath)} lock. Try again, or end that process\
.`);await new Promise(resolve5=>setTimeout(resolve5,3+Math.random()*20))}let stopHeartbeat=startHeartbeat((0,import_node_path4.join)(
lockPath,ownName));try{return await callback()}finally{stopHeartbeat(),releaseLock(lockPath,ownName)}}var import_node_fs6,
import_node_path4,acquisitionCount,LockTimeoutError,init_lock=__esm({"src/system/lock.ts"(){"use strict";import_node_fs6=
require("node:fs"),import_node_path4=require("node:path");init_errors();init_files();init_heartbeat();init_processes();acquisitionCount=
0,LockTimeoutError=class extends MithraError{}}});function getJournalPath(home){return(0,import_node_path5.join)(home,"run","batch.json")}function removeFileAndEmptyParents(file,home){
removePath(file);let board=(0,import_node_path5.join)(home,"board");for(let directory=(0,import_node_path5.dirname)(file);directory!==
board&&isWithin(directory,board);directory=(0,import_node_path5.dirname)(directory)){if(listDirectory(directory).length)
return;statPath(directory)&&(0,import_node_fs7.rmdirSync)(directory)}}function applyWrites(home,writes){try{for(let{file,
stamp,content}of writes){let bytes=content===void 0?void 0:Buffer.from(content,"base64"),isApplied=()=>statPath(file)?!!bytes?.
equals((0,import_node_fs7.readFileSync)(file)):!bytes;if(getFileFingerprint(file)!==stamp&&!isApplied())return!1;bytes?writeAtomic(
file,bytes):removeFileAndEmptyParents(file,home)}return!0}finally{removePath(getJournalPath(home))}}function completeBatch(home){
statPath(getJournalPath(home))&&applyWrites(home,readRecord(getJournalPath(home),array(BatchWriteSchema))??[])}var import_node_fs7,
import_node_path5,BatchWriteSchema,init_write_batch=__esm({"src/storage/write-batch.ts"(){"use strict";import_node_fs7=require("node:fs"),
import_node_path5=require("node:path");init_dist();init_files();init_records();BatchWriteSchema=object({file:string(),stamp:string(),
content:optional(string())})}});function getBoardPath({home},...path){return[home,"board",...path].join("/")}function getStatePath({home},...path){return[
home,"run",...path].join("/")}function getWorktreesPath({home},...path){return[home,"worktrees",...path].join("/")}function assertBoardFormat(text,board="\
The board"){if(!(text===void 0||Number(text.trim())<=BOARD_FORMAT))throw new MithraError(`${board} has format ${text.trim().
slice(0,20)}, and this version of Mithra supports format ${BOARD_FORMAT}. Update it: claude plugin update mithra@mithra`)}
function ensureHome(ctx){statPath(getBoardPath(ctx,"FORMAT"))||(ensureDirectory(getStatePath(ctx)),(0,import_node_fs8.chmodSync)(
ctx.home,448),writeAtomic(getBoardPath(ctx,"FORMAT"),`${INITIAL_BOARD_FORMAT}
`))}function withBoardLock(ctx,callback,timeoutMs){ensureHome(ctx);let runCallback=()=>(assertBoardFormat(readText(getBoardPath(
ctx,"FORMAT"))),completeBatch(ctx.home),callback());return withLock(getStatePath(ctx,"locks","board"),runCallback,timeoutMs)}
function expandPath(path,userHome){return(0,import_node_path6.resolve)(userHome,path.replace(/^~(\/|$)/,"./"))}function getHomeDirectories(env){
let userHome=env.HOME||require("node:os").homedir();return{home:env.MITHRA_HOME?expandPath(env.MITHRA_HOME,userHome):(0,import_node_path6.join)(
userHome,".mithra"),userHome}}var import_node_fs8,import_node_path6,INITIAL_BOARD_FORMAT,BOARD_FORMAT,init_home=__esm({"\
src/storage/home.ts"(){"use strict";import_node_fs8=require("node:fs"),import_node_path6=require("node:path");init_errors();
init_files();init_lock();init_write_batch();INITIAL_BOARD_FORMAT=1,BOARD_FORMAT=2}});function getFilesFingerprint(files){return`${version} ${files.map(getFileFingerprint).join(" ")}`}function memoizeByFiles(kind,files,compute,isValid){
let key=`${kind} ${files[0]}`,fingerprint=getFilesFingerprint(files),entry=memoryCache.get(key);return(entry?.fingerprint!==
fingerprint||isValid?.(entry.value)===!1)&&memoryCache.set(key,{fingerprint,value:compute(fingerprint)}),memoryCache.get(
key)?.value}function writeCacheFile(ctx,file,text){try{!ctx.readOnly&&statPath(getStatePath(ctx))&&writeAtomic(file,text,
{durable:!1})}catch{}}function cacheByFiles(ctx,kind,files,compute,isValid){return memoizeByFiles(kind,files,fingerprint=>{
let file=getStatePath(ctx,"cache",kind,encodeFileName(files[0]?.replace(`${ctx.home}/`,"")??"")),cachedText=statPath(file)?.
isFile()?ignoreMissingFile(()=>(0,import_node_fs9.readFileSync)(file,"utf8")):void 0,header=`${fingerprint}
`,entry=cachedText?.startsWith(header)?parseJson(cachedText.slice(header.length)):void 0;if(entry!==void 0&&isValid?.(entry)!==
!1)return entry;let value=compute();return writeCacheFile(ctx,file,header+JSON.stringify(value)),value},isValid)}var import_node_fs9,
memoryCache,init_cache=__esm({"src/storage/cache.ts"(){"use strict";import_node_fs9=require("node:fs");init_plugin();init_files();
init_records();init_home();memoryCache=new Map}});function rejectEngine(){throw new Error("only YAML is supported")}function quotePlainValues(source){let quoteValue=(_,start,value)=>start+
JSON.stringify(value.trim());return source.replace(/^([\w -]+: +| *- +)(\*(?:(?! #).)*)/gm,quoteValue).replace(/^(\w[\w -]*: +)([^\s"'[{|>#][^#\r\n]*?: (?:(?! #).)*)/gm,
quoteValue).replace(/^[\w -]+: +\[.*/gm,line=>line.replace(/([[,] *)(\*[^,\]"'{]*)(?=[,\]])/g,quoteValue))}function normalizeIndentation(source){
return source.replace(/^\t+/gm,tabs=>"  ".repeat(tabs.length)).replace(/^[\w -]+: +\[[^\]\n]*(?:\n(?![\w -]+:\s)[^\n]*)+/gm,
list=>list.replace(/\n(?=.)/g,`
 `))}function parseFrontMatter(text){let matter=require("./lib/gray-matter.js"),{defineScalarTag,FAILSAFE_SCHEMA,loadAll,
NOT_RESOLVED}=require("./lib/js-yaml.js"),nullTag=defineScalarTag("tag:yaml.org,2002:null",{implicit:!0,resolve:scalar=>scalar?
NOT_RESOLVED:null,identify:()=>!1}),schema=FAILSAFE_SCHEMA.withTags(nullTag),parseStrictYaml=source=>loadAll(source,{schema})[0],
parseLenientYaml=source=>{try{return parseStrictYaml(source)}catch{return parseStrictYaml(quotePlainValues(normalizeIndentation(
source)))}};try{let engines={yaml:parseLenientYaml,javascript:rejectEngine,json:rejectEngine},{data,content}=matter({content:normalizeLoneCr(
text).replace(/^\s+(?=---)/,"")},{engines});if(data&&(typeof data!="object"||Array.isArray(data)))throw new Error("it is\
 not a list of key: value");return{data:{...data},content}}catch(error){throw new MithraError(`its front matter can't be\
 read: ${getErrorMessage(error).split(`
`)[0]?.replace(/:$/,"")}`)}}function formatYamlValue(value){return Array.isArray(value)?`[${value.map(item=>JSON.stringify(
item)).join(", ")}]`:typeof value!="object"&&/^\w([\w ./@+-]|:(?=\S))*(?<! )$/.test(`${value}`)?`${value}`:JSON.stringify(
value)}function patchFrontMatter(originalText,changes){let text=originalText.includes(`
`)?originalText:normalizeLoneCr(originalText),eol=text.includes(`\r
`)?`\r
`:`
`,[,openingFence=`---${eol}`,block="",rest=`---${eol}${text}`]=text.match(/^(\s*---[ \t]*\r?\n)((?:.*\r?\n)*?)(---[\s\S]*|$)/)??
[],lines=block;for(let[key,value]of Object.entries(changes)){let line=value===void 0?"":`${key}: ${formatYamlValue(value)}${eol}`,
keyPattern=new RegExp(`^["']?${[...key].join("[-_ ]?")}["']?[ \\t]*:.*\\r?\\n(?:(?:[ \\t]+\\S|- |\\]).*\\r?\\n)*`,"im");
lines=keyPattern.test(lines)?lines.replace(keyPattern,()=>line):lines+line}return openingFence+lines+rest}var normalizeLoneCr,
init_front_matter=__esm({"src/system/front-matter.ts"(){"use strict";init_errors();normalizeLoneCr=text=>text.replace(/\r(?!\n)/g,
`
`)}});function readDocument(ctx,file){return statPath(file)?cacheByFiles(ctx,"documents",[file],()=>{try{let{data,content}=parseFrontMatter(
readText(file)??"");return Object.keys(data).length||!/^\s*\w+ *: /.test(content)?{data}:{data:{},problem:`${file}: put \
the settings between two lines of ---`}}catch(error){return{data:{},problem:`${file}: ${getErrorMessage(error).replace(`${file}\
 `,"it ")}`}}}):{data:{}}}function patchDocument(ctx,file,changes){let{problem}=readDocument(ctx,file);if(problem)throw new MithraError(
`${problem}. Fix the file, then retry.`);let text=patchFrontMatter(readText(file)??"",changes);parseFrontMatter(text),writeAtomic(
file,text),readDocument(ctx,file)}var init_documents=__esm({"src/storage/documents.ts"(){"use strict";init_errors();init_files();
init_front_matter();init_cache()}});function getPendingSettingsPath(ctx,projectId){return getStatePath(ctx,"unaccepted",`${encodeFileName(projectId)}.json`)}
function readPendingSettings(ctx,projectId){return readRecord(getPendingSettingsPath(ctx,projectId),PendingSettingsSchema,
({description})=>{throw new InvalidPendingSettings(`${description}. Review project.md, then run in the project: mithra s\
ync --accept`)})}function getAcceptedValue(pending,key,storedValue){return pending?.[key]?.came.includes(storedValue??"")?
pending[key].instead:storedValue}var PendingSettingsSchema,InvalidPendingSettings,init_pending_settings=__esm({"src/stor\
age/pending-settings.ts"(){"use strict";init_dist();init_errors();init_records();init_home();PendingSettingsSchema=record(
string(),object({came:array(string()),instead:optional(string())}));InvalidPendingSettings=class extends MithraError{}}});function stripControlCharacters(text){return text.replace(/\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g,
"")}function collapseWhitespace(text){return text.split(/[\r\n\u2028\u2029]/).map(line=>stripControlCharacters(line).trim()).
filter(Boolean).join(" ")}function truncateText(text,length){return text.length<=length?text:`${text.slice(0,length-1).replace(
/[\ud800-\udbff]$/,"")}\u2026`}function formatCount(count,noun,plural=`${noun}s`){return`${count} ${count===1?noun:plural}`}
function formatList(items,maxItems){return items.slice(0,maxItems).join(", ")+(items.length>maxItems?` and ${items.length-
maxItems} more`:"")}function compactTexts(...parts){return parts.flat().filter(part=>!!part)}function joinLines(...parts){
return compactTexts(...parts).join(`
`)}function quoteShellWord(word){return/^[\w@%+=:,./-]+$/.test(word)?word:`'${word.replaceAll("'","'\\''")}'`}function createSlug(text){
return[...(text.normalize("NFC").toLowerCase().match(/[\p{L}\p{M}\p{N}_]+/gu)??[]).join("-")].slice(0,48).join("").replace(
/-$/,"")}function getUniqueName(baseName,isTaken,separator=""){let name=baseName;for(let count=2;isTaken(name);count++)name=
`${baseName}${separator}${count}`;return name}function createRandomId(length){let alphabet="23456789abcdefghjkmnpqrstuvw\
xyz";return Array.from({length},()=>alphabet[Math.floor(Math.random()*alphabet.length)]).join("")}function hashTexts(...parts){
let{createHash}=require("node:crypto");return createHash("sha256").update(parts.join("\0")).digest("hex").slice(0,12)}var init_text=__esm(
{"src/system/text.ts"(){"use strict"}});function readLocations(ctx){let file=getStatePath(ctx,"projects.json");return memoizeByFiles("locations",[file],()=>readRecord(
file,LocationsSchema)??[])}function writeLocations(ctx,locations){writeRecord(getStatePath(ctx,"projects.json"),locations)}
function getInode(commonDir){let stats=statPath(commonDir);return stats?`${stats.ino}:${statPath((0,import_node_path7.join)(
commonDir,"objects","info"))?.birthtimeMs}`:""}function isPresent(location){return statPath(location.commonDir)!==void 0}
function getProjectFilePath({folder}){return(0,import_node_path7.join)(folder,"project.md")}function parseProjectIds({id,
formerly}){return[id,formerly].flat().filter(value=>typeof value=="string"&&/^[\w-]+$/.test(value))}function listProjectIds(ctx,project){
return parseProjectIds(readDocument(ctx,getProjectFilePath(project)).data)}function findLocationByIds(ctx,ids,name){let matches=readLocations(
ctx).filter(location=>ids.length?ids.includes(location.id):location.name===name);return matches.length>1?matches.find(isPresent)??
matches[0]:matches[0]}function listClones(ctx,projectId){return readLocations(ctx).filter(({id,commonDir,inode})=>id===projectId&&
getInode(commonDir)===inode)}function findOwnershipBlocker(ctx,project,orderId){let formerClone=readLocations(ctx).find(
({splitFrom})=>splitFrom?.id===project.id&&splitFrom.orders.includes(orderId.toLowerCase()));return formerClone&&`it was\
 filed while ${formerClone.root} shared this queue, and may belong there. Drop the orders that do, then: mithra projects\
 relink ${project.name} ${quoteShellWord(project.root??"")}`}function readDefaultBranchSetting(ctx,id,folder){let raw=Object.
entries(readDocument(ctx,getProjectFilePath({folder})).data).findLast(([key])=>/^default[-_ ]?branch$/i.test(key))?.[1],
storedValue=typeof raw=="string"&&isValidBranchName(raw.trim())?raw.trim():void 0;try{return getAcceptedValue(readPendingSettings(
ctx,id),"defaultBranch",storedValue)}catch(error){if(error instanceof InvalidPendingSettings)return;throw error}}function loadProject(ctx,name){
let folder=getBoardPath(ctx,"projects",name),ids=listProjectIds(ctx,{folder}),location=findLocationByIds(ctx,ids,name),id=location?.
id??ids[0]??name,defaultBranch=readDefaultBranchSetting(ctx,id,folder);return{name,id,folder,...defaultBranch&&{defaultBranch},
...location?.commonDir&&{root:location.root,commonDir:location.commonDir}}}function listProjectNames(ctx){return listDirectory(
getBoardPath(ctx,"projects")).filter(name=>!name.startsWith(".")&&statPath(getBoardPath(ctx,"projects",name))?.isDirectory())}
function listProjects(ctx){return listProjectNames(ctx).map(name=>loadProject(ctx,name))}function findProjectById(ctx,id){
if(!id)return;let name=readLocations(ctx).find(location=>location.id===id)?.name,cachedProject=name&&statPath(getBoardPath(
ctx,"projects",name))&&loadProject(ctx,name);return cachedProject&&cachedProject.id===id?cachedProject:listProjects(ctx).
find(project=>project.id===id)}function findCheckoutLocation(ctx,{commonDir}){return readLocations(ctx).find(location=>location.
commonDir===commonDir)}function findRegisteredProject(ctx,checkout){let project=findProjectById(ctx,findCheckoutLocation(
ctx,checkout)?.id);return project&&{...project,root:findCheckoutLocation(ctx,checkout)?.root,commonDir:checkout.commonDir}}
function findRepository({root,commonDir,defaultBranch}){return root&&commonDir&&statPath(commonDir)?{root,commonDir,defaultBranch}:
void 0}var import_node_path7,LocationSchema,LocationsSchema,init_registry=__esm({"src/projects/registry.ts"(){"use stric\
t";import_node_path7=require("node:path");init_dist();init_repository();init_cache();init_documents();init_home();init_pending_settings();
init_errors();init_files();init_records();init_text();LocationSchema=object({id:string(),name:string(),root:string(),commonDir:string(),
inode:string(),seen:string(),remote:optional(string()),splitFrom:optional(object({id:string(),orders:array(string())}))}),
LocationsSchema=array(LocationSchema)}});function normalizeGlob(glob){return glob.replace(/\\([*_[\]~#])/g,"$1").replace(/^\.?\//,"").replace(/\/$/,"")}function getLiteralPrefix(glob){
return glob.slice(0,glob.search(/[*?{[]|$/))}function matchesGlob(path,pattern){let glob=normalizeGlob(pattern);if(glob===
"."||path===glob||path.startsWith(`${glob}/`))return!0;if(getLiteralPrefix(glob)===glob||!path.startsWith(getLiteralPrefix(
glob)))return!1;let picomatch=require("./lib/picomatch.js"),escaped=glob.replace(/[()!+@|]/g,"\\$&");return picomatch.isMatch(
path,[escaped,`${escaped}/**/*`],{dot:!0})}function doSegmentsOverlap(a,b){let[firstA]=a,[firstB]=b;if(firstA===void 0||
firstB===void 0)return!0;if(firstA==="**"||firstB==="**"){let lastA=a.at(-1)??"",lastB=b.at(-1)??"";return!(lastA.includes(
".")&&lastB.includes("."))||doNamesOverlap(lastA,lastB)}return doNamesOverlap(firstA,firstB)&&doSegmentsOverlap(a.slice(
1),b.slice(1))}function doNamesOverlap(a,b){if(getLiteralPrefix(a)===a||getLiteralPrefix(b)===b)return matchesGlob(a,b)||
matchesGlob(b,a);let suffixA=a.replace(/.*[*?}\]]/,""),suffixB=b.replace(/.*[*?}\]]/,""),prefixA=getLiteralPrefix(a),prefixB=getLiteralPrefix(
b);return(prefixA.startsWith(prefixB)||prefixB.startsWith(prefixA))&&(suffixA.endsWith(suffixB)||suffixB.endsWith(suffixA))}
function doGlobsOverlap(a,b){let splitSegments=glob=>normalizeGlob(glob).replace(/^\.$|\{[^}]*\/.*/,"**").split("/").map(
name=>name.includes("**")?"**":name);return doSegmentsOverlap(splitSegments(a),splitSegments(b))}function splitList(text){
return(text.match(/(?:\{[^{}]*\}|[^,])+/g)??[]).map(item=>item.trim()).filter(Boolean)}var init_globs=__esm({"src/system\
/globs.ts"(){"use strict"}});function findMailKey(input){let normalizedKey=input.toLowerCase().replace(/[-_ ]/g,"");return Object.keys(FIELD_PATTERNS).
find(field=>field.toLowerCase()===normalizedKey)}function parseSender(input){let address=(input.match(/<(.+)>/)?.[1]??input).
trim().toLowerCase();return/^[^@\s]+\.\w+$/.test(address)?`@${address}`:address.replace(/^\*@/,"@")}function parseMailSetting(raw){
if(typeof raw!="object"||raw===null||Array.isArray(raw))return;let mail={};for(let[input,value]of Object.entries(raw)){let field=findMailKey(
input);if(value==null)continue;let items=field==="senders"?[value].flat():[value];if(!field||!items.every(item=>typeof item==
"string"))return;let parsed=field==="senders"?items.flatMap(item=>splitList(item)).map(parseSender):`${value}`.trim();if(![
parsed].flat().every(item=>FIELD_PATTERNS[field].test(item)))return;mail[field]=parsed}return mail}function hasMailbox(mail){
return(mail.host??mail.user??mail.passwordCommand)!==void 0}var FIELD_PATTERNS,MAIL_SETTING_DESCRIPTION,init_mail=__esm(
{"src/config/mail.ts"(){"use strict";init_home();init_errors();init_globs();FIELD_PATTERNS={host:/^[\w.:-]+$/,port:/^[1-9]\d{0,4}$/,
user:/\S/,passwordCommand:/\S/,folder:/\S/,ca:/\S/,starttls:/^(true|false)$/,senders:/^[^\s@<>]*@[^\s@<>*]+$/},MAIL_SETTING_DESCRIPTION=
"a map of host, port (a number), user, passwordCommand, folder, ca, starttls (true or false) and senders (addresses, or \
@domain), and never a password; set one part with mithra config mail.<part> <value>"}});function defineScalar(initial,expects,parseText){return{initial,expects,read:raw=>typeof raw=="string"?parseText(raw.trim()):
void 0}}function defineString(expects,pattern=/^/){return defineScalar(void 0,expects,value=>pattern.test(value)?value:void 0)}
function defineDecimal(initial,expects){return defineScalar(initial,expects,value=>/^\$?(\d+(\.\d+)?|\.\d+)$/.test(value)?
Number(value.replace("$","")):void 0)}function defineInteger(initial,min=0,max=Number.MAX_SAFE_INTEGER){let expects=`a w\
hole number from ${min}${max<Number.MAX_SAFE_INTEGER?` to ${max}`:""}`;return defineScalar(initial,expects,value=>{let integer2=/^(\d+|\d{1,3}([,_]\d{3})+)$/.
test(value)?Number(value.replace(/\D/g,"")):Number.NaN;return integer2>=min&&integer2<=max?integer2:void 0})}function definePercentage(initial){
let integer2=defineInteger(initial,1,100);return defineScalar(initial,"a percentage from 1 to 100",value=>integer2.read(
value.replace(/ *%$/,"")))}function defineBoolean(initial){return defineScalar(initial,"true or false",value=>/^(true|yes|on)$/i.
test(value)?!0:/^(false|no|off)$/i.test(value)?!1:void 0)}function parseList(raw){return typeof raw=="string"?splitList(
raw):Array.isArray(raw)&&raw.every(item=>typeof item=="string")?raw:void 0}function defineList(initial=[]){return{initial,
expects:"a list, separated by commas",read:parseList}}function parseHosts(raw){let hosts=parseList(raw)?.map(item=>item.
replace(/^\w+:\/\/([^/]*@)?|[/?#].*/g,""));return hosts?.every(host=>/^\S+$/.test(host))?hosts:void 0}function defineValidatedList(expects,isValid){
return{initial:[],expects,read:raw=>{let items=parseList(raw);return items?.every(isValid)?items:void 0}}}function isForwardablePort(item){
return/^(?!1080$|3128$)[1-9]\d{3,4}$/.test(item)&&Number(item)>=1024&&Number(item)<=65535}var TIME_PATTERN,DELIVERY_MODES,
PROJECT_SETTINGS,MACHINE_SETTINGS,init_schema=__esm({"src/config/schema.ts"(){"use strict";init_repository();init_globs();
init_mail();TIME_PATTERN="(?:[01]?\\d|2[0-4])(?::[0-5]\\d)?",DELIVERY_MODES=["local","branch","pr"],PROJECT_SETTINGS={focus:defineInteger(
6,1,6),test:defineString("a shell command"),setup:defineString("a shell command"),build:defineString("a shell command"),
typecheck:defineString("a shell command"),lint:defineString("a shell command"),deploy:defineString("a shell command"),defaultBranch:defineScalar(
void 0,"the name of a local branch, such as dev",value=>isValidBranchName(value)?value:void 0),delivery:defineScalar("lo\
cal","local, branch or pr",value=>DELIVERY_MODES.find(mode=>mode===value.toLowerCase())),url:defineString("an http or ht\
tps address",/^https?:\/\/\S+$/i),hosts:{...defineList(),expects:"host names, separated by commas",read:parseHosts},ports:defineValidatedList(
"port numbers from 1024 to 65535 except 1080 and 3128, separated by commas, or all (macOS)",item=>item==="all"||isForwardablePort(
item)),readable:defineValidatedList("paths that start with / or ~/, without wildcards, separated by commas",item=>/^~?\/[^*?\n]*$/.
test(item)),sandbox:{...defineBoolean(!0),initial:void 0},supervisor:defineBoolean(!1),resting:defineBoolean(!1),dispatcher:defineString(
"a machine's name"),green:defineList(),yellow:defineList(),red:defineList(),allow:defineList()},MACHINE_SETTINGS={roots:defineList(),
hours:{...defineString("a range of local time such as 22-6 or 22:30-06:00, or always",new RegExp(`^(always|${TIME_PATTERN}\
 *[-\u2013] *${TIME_PATTERN})$`)),initial:"always"},runUsd:defineDecimal(3,"an amount of dollars"),runMinutes:defineDecimal(
30,"a number of minutes"),dailyUsd:defineDecimal(15,"an amount of dollars"),dailyRuns:defineInteger(20),dailyTokens:defineInteger(
5e7),dailyLandings:defineInteger(10),fiveHourPercent:definePercentage(80),weeklyPercent:definePercentage(80),overage:defineBoolean(
!1),concurrent:defineInteger(2,1),attempts:defineInteger(3,1),models:defineList(["haiku","sonnet","opus"]),sandbox:defineBoolean(
!0),mail:{initial:void 0,expects:MAIL_SETTING_DESCRIPTION,read:parseMailSetting},allow:defineList()}}});function excludePendingSettings(stored,pending){if(!pending)return stored;let values={...stored},listPending=key=>pending[key]?.
came??[];for(let key of COMMAND_KEYS)values[key]=getAcceptedValue(pending,key,stored[key]);for(let key of ALLOWLIST_KEYS)
values[key]=stored[key].filter(entry=>!listPending(key).includes(entry));for(let key of DENYLIST_KEYS)values[key]=[...new Set(
[...stored[key],...listPending(key)])];let delivery=getAcceptedValue(pending,"delivery",stored.delivery);return values.delivery=
PROJECT_SETTINGS.delivery.read(delivery)??"branch",listPending("supervisor").length&&(values.supervisor=!1),listPending(
"sandbox").includes(`${stored.sandbox??""}`)&&(values.sandbox=pending.sandbox?.instead?!0:void 0),values}function computePendingSettings(current,next){
let pending={},addChange=(key,came,instead)=>{came.length&&(pending[key]={came,instead})},subtractList=(list,excluded)=>list.
filter(entry=>!excluded.includes(entry));for(let key of COMMAND_KEYS)addChange(key,subtractList([next[key]??""],[current[key]??
""]),current[key]);for(let key of ALLOWLIST_KEYS)addChange(key,subtractList(next[key],current[key]));for(let key of DENYLIST_KEYS)
addChange(key,subtractList(current[key],next[key]));return addChange("delivery",subtractList([next.delivery],[current.delivery]),
current.delivery),addChange("supervisor",next.supervisor&&!current.supervisor?["true"]:[]),current.sandbox!==!1&&next.sandbox!==
!0&&next.sandbox!==current.sandbox&&addChange("sandbox",[`${next.sandbox??""}`],current.sandbox?.toString()),pending}function describePendingSettings(pending){
let quoteValues=values=>values.map(value=>JSON.stringify(value)).join(", "),isOneOf2=(key,keys)=>keys.includes(key);return Object.
entries(pending).map(([key,{came:values}])=>isOneOf2(key,ALLOWLIST_KEYS)?`${key} gains ${quoteValues(values)}`:isOneOf2(
key,DENYLIST_KEYS)?`${key} loses ${quoteValues(values)}`:values[0]?`${key} becomes ${quoteValues(values)}`:`${key} is no\
 longer set`)}var COMMAND_KEYS,ALLOWLIST_KEYS,DENYLIST_KEYS,init_pending=__esm({"src/config/pending.ts"(){"use strict";init_pending_settings();
init_files();init_records();init_schema();COMMAND_KEYS=["test","setup","build","typecheck","lint","deploy","defaultBranc\
h"],ALLOWLIST_KEYS=["green","allow","hosts","ports","readable"],DENYLIST_KEYS=["red","yellow"]}});function getConfigPath({home}){return(0,import_node_path8.join)(home,"config.md")}function findSettingKey(schema,rawKey){
let normalizedKey=rawKey.toLowerCase().replace(/[-_ ]/g,"");return Object.keys(schema).find(key=>key.toLowerCase()===normalizedKey)}
function parseSettings({data,problem},file,schema){let problems=problem?[problem]:[],values=Object.fromEntries(Object.entries(
schema).map(([key,setting])=>[key,setting.initial]));for(let[rawKey,raw]of Object.entries(data)){if(raw===null||schema===
PROJECT_SETTINGS&&IDENTITY_KEYS.includes(rawKey))continue;let key=findSettingKey(schema,rawKey),setting=key?schema[key]:
void 0,value=setting?.read(raw);key&&value!==void 0?values[key]=value:problems.push(`${file}: ${setting?`${rawKey} must \
be ${setting.expects}`:`${rawKey} is not a setting here`}`)}return{values,problems}}function readMachineSettings(ctx){return parseSettings(
readDocument(ctx,getConfigPath(ctx)),getConfigPath(ctx),MACHINE_SETTINGS)}function readProjectSettings(ctx,project){let{
values,problems}=readAcceptedSettings(ctx,project),red=values.zoneListError?[...values.red,...ALL_PATHS_AND_COMMANDS]:values.
red;return{values:{...values,red},problems}}function readAcceptedSettings(ctx,project){let file=getProjectFilePath(project),
document=readDocument(ctx,file),{values,problems}=parseSettings(document,file,PROJECT_SETTINGS);try{let accepted=excludePendingSettings(
values,readPendingSettings(ctx,project.id)),zoneListError=problems.length?findZoneListError(document,file):void 0;return{
values:{...accepted,...zoneListError&&{zoneListError}},problems}}catch(error){if(!(error instanceof InvalidPendingSettings))
throw error;return{values:{...excludePendingSettings(values,computePendingSettings(parseProjectSettings({}),values)),zoneListError:error.
message},problems:[error.message,...problems]}}}function findZoneListError({data,problem},file){let zoneLists=Object.entries(
data).filter(([key])=>["red","yellow"].includes(findSettingKey(PROJECT_SETTINGS,key)??""));return parseSettings({data:Object.
fromEntries(zoneLists),problem},file,PROJECT_SETTINGS).problems[0]}function parseProjectSettings(data){return parseSettings(
{data},"project.md",PROJECT_SETTINGS).values}function describeProjectPendingSettings(ctx,project){let stored=parseProjectSettings(
readDocument(ctx,getProjectFilePath(project)).data);return describePendingSettings(computePendingSettings(readAcceptedSettings(
ctx,project).values,stored))}function getMachineSettings(ctx){return readMachineSettings(ctx).values}function getProjectSettings(ctx,project){
return readProjectSettings(ctx,project).values}function isSandboxEnabled(ctx,project){return getProjectSettings(ctx,project).
sandbox??getMachineSettings(ctx).sandbox}var import_node_path8,IDENTITY_KEYS,ALL_PATHS_AND_COMMANDS,init_settings=__esm(
{"src/config/settings.ts"(){"use strict";import_node_path8=require("node:path");init_registry();init_documents();init_pending_settings();
init_pending();init_schema();IDENTITY_KEYS=["id","formerly","remote","root"];ALL_PATHS_AND_COMMANDS=["**","* *"]}});function formatTimestamp(time2){return new Date(time2).toISOString().replace(/\.\d+/,"")}function formatLocalDate(time2){
return formatTimestamp(time2-new Date(time2).getTimezoneOffset()*6e4).slice(0,10)}function formatTimeAgo(time2,now){let elapsedMs=now-
time2;return elapsedMs<6e4?"just now":elapsedMs<36e5?`${Math.floor(elapsedMs/6e4)} min ago`:elapsedMs<2*864e5?`${Math.floor(
elapsedMs/36e5)} h ago`:`${Math.floor(elapsedMs/864e5)} days ago`}function parseDateParts(text){let yearFirst=text.match(
/^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:$|[t ]\d)/);if(yearFirst)return yearFirst.slice(1);let[,first,separator,second,year]=text.
match(/^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})$/)??[];if(year)return separator==="."||Number(first)>12||first===second?[year,
second,first]:Number(second)>12?[year,first,second]:void 0;let monthNameMatch=text.match(/^(?:(\d\d?)(?:st|nd|rd|th|\.)?[ -])?([a-z]{3})[a-z]*\.?(?: (\d\d?)(?:st|nd|rd|th)?)?,?[ -](\d{4})$/);
return monthNameMatch?[monthNameMatch[4],MONTHS.indexOf(monthNameMatch[2]??"")+1,monthNameMatch[1]??monthNameMatch[3]]:void 0}
function parseDate(text){let[year=0,month=0,day=0]=parseDateParts(text.trim().toLowerCase())?.map(Number)??[],date2=new Date(
Date.UTC(year,month-1,day));return date2.getUTCMonth()===month-1&&date2.getUTCDate()===day?date2.toISOString().slice(0,10):
void 0}var MONTHS,init_clock=__esm({"src/system/clock.ts"(){"use strict";MONTHS=["jan","feb","mar","apr","may","jun","ju\
l","aug","sep","oct","nov","dec"]}});function getEnumValues(entries2){let all=Object.values(entries2),numericValues=all.filter(v=>typeof v=="number");return numericValues.
length?Object.entries(entries2).filter(([k,_])=>numericValues.indexOf(+k)===-1).map(([_,v])=>v):all}function jsonStringifyReplacer(_,value){
return typeof value=="bigint"?value.toString():value}function stringifyIssues(issues){try{return JSON.stringify(issues,null,
2)}catch{let path=[];return JSON.stringify(issues,function(key,value){return path.length=path.indexOf(this)+1,path.includes(
value)?"[Circular]":(path.push(value),jsonStringifyReplacer(key,value))},2)}}function cleanRegex(source){let start=source.
startsWith("^")?1:0,end=source.endsWith("$")?source.length-1:source.length;return source.slice(start,end)}function toPropertyKey(key){
return typeof key=="object"||typeof key=="function"?Reflect.ownKeys({[key]:0})[0]:key}function assignProp(target,prop,value){
Object.defineProperty(target,prop,{value,writable:!0,enumerable:!0,configurable:!0})}function rawShape(def){let desc=Object.
getOwnPropertyDescriptor(def,"shape");return desc?.get?desc.get.raw:desc?.value}function sourceShape(schema){return rawShape(
schema._zod.def)??schema._zod.def.shape}function deferProp(target,key,getter){Object.defineProperty(target,key,{get(){let value=getter();
return assignProp(this,key,value),value},enumerable:!0,configurable:!0})}function putProp(target,key,value){key in target?
assignProp(target,key,value):target[key]=value}function mirrorShape(target,source,keys,wrap){let raw=sourceShape(source);
for(let key of keys){let desc=Object.getOwnPropertyDescriptor(raw,key);desc?.enumerable&&(desc.get?deferProp(target,key,
()=>{let value=source._zod.def.shape[key];return wrap?wrap(value,key):value}):putProp(target,key,wrap?wrap(desc.value,key):
desc.value))}}function mirrorProps(target,source){for(let key of Reflect.ownKeys(source)){let desc=Object.getOwnPropertyDescriptor(
source,key);desc?.enumerable&&(desc.get?deferProp(target,key,()=>source[key]):putProp(target,key,desc.value))}}function spreadable(obj){
for(let key of Reflect.ownKeys(obj)){let desc=Object.getOwnPropertyDescriptor(obj,key);if(!desc.writable||!desc.enumerable||
!desc.configurable)return!1}return!0}function mergeDefs(...defs){if(defs.every(spreadable)){let merged={};for(let def of defs)
merged={...merged,...def};return merged}let mergedDescriptors=Object.create(null);for(let def of defs){let descriptors=Object.
getOwnPropertyDescriptors(def);Object.assign(mergedDescriptors,descriptors)}return Object.defineProperties({},mergedDescriptors)}
function isObject(data){return typeof data=="object"&&data!==null&&!Array.isArray(data)}function shadowsMember(key,optin){
return optin!==void 0&&key in Object.prototype}function keySource(input,key){if(Object.prototype.hasOwnProperty.call(input,
key))return input;let value=input[key],root=typeof value=="function"&&Object.getPrototypeOf(Object.getPrototypeOf(value)??
{});return root&&root[key]===value?Object.create(null):input}function isPlainObject(o){if(isObject(o)===!1)return!1;let ctor=o.
constructor;if(ctor===void 0||typeof ctor!="function")return!0;let prot=ctor.prototype;return!(isObject(prot)===!1||Object.
prototype.hasOwnProperty.call(prot,"isPrototypeOf")===!1)}function escapeRegex(str){return str.replace(/[.*+?^${}()|[\]\\]/g,
"\\$&")}function clone(inst,def,params){let cl=new inst._zod.constr(def??inst._zod.def);return(!def||params?.parent)&&(cl.
_zod.parent=inst),cl}function normalizeParams(_params){let params=_params;if(!params)return{};if(typeof params=="string")
return{error:(_a3,_b,_c)=>params};if(params?.message!==void 0){if(params?.error!==void 0)throw new Error("Cannot specify\
 both `message` and `error` params");params.error=params.message}return delete params.message,typeof params.error=="stri\
ng"?{...params,error:(_a3,_b,_c)=>params.error}:params}function optionalKeys(shape){return Object.keys(shape).filter(k=>shape[k].
_zod.optin!==void 0&&shape[k]._zod.optout==="optional")}function extend(schema,shape){if(!isPlainObject(shape))throw new Error(
"Invalid input to extend: expected a plain object");let checks=schema._zod.def.checks;if(checks&&checks.length>0){let existingShape=sourceShape(
schema);for(let key of Reflect.ownKeys(shape))if(Object.getOwnPropertyDescriptor(existingShape,key)!==void 0)throw new Error(
"Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return clone(schema,mergeDefs(
schema._zod.def,{shape:extended(schema,shape)}))}function extended(schema,shape){let newShape={};return mirrorShape(newShape,
schema,Reflect.ownKeys(sourceShape(schema))),mirrorProps(newShape,shape),newShape}function aborted(x,startIndex=0){if(x.
aborted===!0)return!0;for(let i=startIndex;i<x.issues.length;i++)if(x.issues[i]?.continue!==!0)return!0;return!1}function explicitlyAborted(x,startIndex=0){
if(x.aborted===!0)return!0;for(let i=startIndex;i<x.issues.length;i++)if(x.issues[i]?.continue===!1)return!0;return!1}function pushPrefixed(target,path,issues){
var _d;for(let iss of issues)(_d=iss).path??(_d.path=[]),iss.path.unshift(path),target.push(iss)}function unwrapMessage(message){
return typeof message=="string"?message:message?.message}function sizeCaps(defChecks){let caps=[];for(let ch of defChecks??
[]){let d=ch._zod.def;if(d.check==="overwrite"||d.check==="custom"&&!d.fn)break;if(!/_(length|size)$|_equals$/.test(d.check))
continue;let max=d.maximum??d.length??d.size;max>=0&&caps.push([max,ch])}return caps}function attachSchema(issues,start,inst){
for(let i=start;i<issues.length;i++){let iss=issues[i];iss.schema??(iss.schema=inst),iss.path&&(iss.path=iss.path.slice())}}
function finalizeIssue(iss,ctx,config2){var _d;let traits=iss.inst?._zod?.traits;traits?.has("$ZodType")&&(traits.has("$\
ZodCheck")?(_d=iss).schema??(_d.schema=iss.inst):iss.schema=iss.inst);let schemaError=iss.schema!==iss.inst?iss.schema?.
_zod.def?.error:void 0,message=iss.message?iss.message:unwrapMessage(iss.inst?._zod.def?.error?.(iss))??unwrapMessage(schemaError?.(
iss))??unwrapMessage(ctx?.error?.(iss))??unwrapMessage(config2.customError?.(iss))??unwrapMessage(config2.localeError?.(
iss))??"Invalid input",full={};for(let k of Object.keys(iss))k==="inst"||k==="schema"||k==="continue"||k==="input"||k===
"__proto__"||(full[k]=iss[k]);return full.path??(full.path=[]),full.message=message,ctx?.reportInput&&(full.input=iss.input),
full}function members(proto,table){for(let key in table){let desc=Object.getOwnPropertyDescriptor(table,key);desc.get?Object.
defineProperty(proto,key,{...desc,enumerable:!1}):defineBound(proto,key,desc.value)}}function own(inst,key,value,enumerable=!0){
return Object.defineProperty(inst,key,{configurable:!0,writable:!0,enumerable,value}),value}function hide(inst,key,value){
return own(inst,key,value,!1)}function defineBound(proto,key,fn){Object.defineProperty(proto,key,{configurable:!0,get(){
return this==null?fn:own(this,key,fn.bind(this))},set(value){own(this,key,value)}})}function claim(inst,sentinel){let proto=Object.
getPrototypeOf(inst);return sentinel in proto?void 0:proto}function defineLazyInternal(inst,key,compute){let proto=Object.
getPrototypeOf(inst._zod);if(key in proto&&installing!==inst._zod){installing=void 0;return}installing=inst._zod,Object.
defineProperty(proto,key,{configurable:!0,get(){Object.defineProperty(this,key,breaker);let outer=broke;broke=!1;try{let value=compute(
this);return broke?delete this[key]:Object.defineProperty(this,key,{configurable:!0,writable:!0,value}),broke=broke||outer,
value}catch(err){throw delete this[key],broke=broke||outer,err}},set(value){Object.defineProperty(this,key,{configurable:!0,
writable:!0,value})}})}function installLazyProp(inst,key,make,enumerable){let proto=claim(inst,key);proto&&Object.defineProperty(
proto,key,{configurable:!0,get(){let desc={configurable:!0,writable:!0,enumerable,value:void 0};return Object.defineProperty(
this,key,desc),desc.value=make(this),Object.defineProperty(this,key,desc),desc.value},set(value){Object.defineProperty(this,
key,{configurable:!0,writable:!0,enumerable,value})}})}var captureStackTrace,propertyKeyTypes,NUMBER_FORMAT_RANGES,installing,
broke,breaker,init_util=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/util.js"(){captureStackTrace="capt\
ureStackTrace"in Error?Error.captureStackTrace:(..._args)=>{};propertyKeyTypes=new Set(["string","number","symbol"]);NUMBER_FORMAT_RANGES=
{safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[
-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]};broke=!1,breaker={configurable:!0,
get(){broke=!0}}}});function newError(Definition){let E=_E;if(E){let saved=E.stackTraceLimit;if(typeof saved=="number"){try{E.stackTraceLimit=
0}catch{return _E=null,new Definition}try{return new Definition}finally{E.stackTraceLimit=saved}}}return new Definition}
function $constructor(name,initializer2,proto,params){let zodProto={};function Internals(def){this.def=def,this.constr=_,
this.traits=new Set}Internals.prototype=zodProto;let protoMembers=proto,initialized=protoMembers&&new WeakSet;function init(inst,def){
if(inst._zod){if(inst._zod.traits.has(name))return}else{_zodDesc.value=new Internals(def);try{Object.defineProperty(inst,
"_zod",_zodDesc)}finally{_zodDesc.value=void 0}}if(inst._zod.traits.add(name),initializer2(inst,def),initialized){let own2=Object.
getPrototypeOf(inst),ctorProto=inst._zod.constr.prototype,up=own2;for(;up&&up!==ctorProto;)up=Object.getPrototypeOf(up);
let target=up??own2;initialized.has(target)||(initialized.add(target),members(target,protoMembers))}let proto2=_.prototype;
for(let k in proto2)Object.prototype.hasOwnProperty.call(proto2,k)&&(k in inst||(inst[k]=proto2[k].bind(inst)))}let Definition;
params?.Parent&&(Definition=class extends params.Parent{},Object.defineProperty(Definition,"name",{value:name}));function _(def){
let inst=params?.Parent?newError(Definition):this;init(inst,def);let zod=inst._zod;zod.run===void 0&&zod.parse!==void 0&&
(zod.run=zod.parse);let deferred=zod.deferred;if(deferred){for(let fn of deferred)fn();zod.deferred=void 0}let pp=globalThis.
__zod_globalConfig?.postProcessor;return pp&&pp(inst),inst}return Object.defineProperty(_,"init",{value:init}),Object.defineProperty(
_,Symbol.hasInstance,{value:inst=>params?.Parent&&inst instanceof params.Parent?!0:inst?._zod?.traits?.has(name)}),Object.
defineProperty(_,"name",{value:name}),_}function config(newConfig){return newConfig&&Object.assign(globalConfig,newConfig),
globalConfig}var _a,_zodDesc,_E,$ZodAsyncError,globalConfig,init_core=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/\
zod/v4/core/core.js"(){init_util();_zodDesc={value:void 0,enumerable:!1},_E="captureStackTrace"in Error?Error:null;$ZodAsyncError=
class extends Error{constructor(dropped){super("Encountered Promise during synchronous parse. Use .parseAsync() instead."),
dropped?.catch(()=>{})}};(_a=globalThis).__zod_globalConfig??(_a.__zod_globalConfig={});globalConfig=globalThis.__zod_globalConfig}});function _getMessage(){let internals=this._zod;return internals.message??(internals.message=stringifyIssues(internals.def)),
internals.message}function _setMessage(value){this._zod.message=value}var _messageDesc,_issuesDesc,_installedToString,initializer,
$ZodError,$ZodRealError,init_errors2=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/errors.js"(){init_core();
init_util();_messageDesc={get:_getMessage,set:_setMessage,enumerable:!0,configurable:!0},_issuesDesc={value:void 0,enumerable:!1},
_installedToString=new WeakSet([Object.prototype,Error.prototype]),initializer=(inst,def)=>{inst.name="$ZodError",_issuesDesc.
value=def,Object.defineProperty(inst,"issues",_issuesDesc),_issuesDesc.value=void 0,Object.defineProperty(inst,"message",
_messageDesc);let proto=Object.getPrototypeOf(inst);_installedToString.has(proto)||(_installedToString.add(proto),Object.
defineProperty(proto,"toString",{configurable:!0,enumerable:!1,get(){let value=()=>this.message;return Object.defineProperty(
this,"toString",{value,configurable:!0,writable:!0}),value},set(value){Object.defineProperty(this,"toString",{value,configurable:!0,
writable:!0})}}))},$ZodError=$constructor("$ZodError",initializer),$ZodRealError=$constructor("$ZodError",initializer,void 0,
{Parent:Error})}});function failure(Err,issues,ctx){let error;return{success:!1,get error(){return error||(error=new Err(issues.map(iss=>finalizeIssue(
iss,ctx,config()))),issues=void 0,ctx=void 0),error},set error(e){error=e,issues=void 0,ctx=void 0}}}var _parse,parse,_parseAsync,
parseAsync,_safeParse,safeParse,_safeParseAsync,safeParseAsync,init_parse=__esm({"node_modules/.pnpm/zod@4.7.3/node_modu\
les/zod/v4/core/parse.js"(){init_core();init_errors2();init_util();_parse=_Err=>{let fn=(schema,value,_ctx,_params)=>{let ctx=_ctx?
{..._ctx,async:!1}:{async:!1},result=schema._zod.run({value,issues:[]},ctx);if(result instanceof Promise)throw new $ZodAsyncError(
result);if(result.issues.length){let e=new(_params?.Err??_Err)(result.issues.map(iss=>finalizeIssue(iss,ctx,config())));
throw captureStackTrace(e,_params?.callee??fn),e}return result.value};return fn},parse=_parse($ZodRealError),_parseAsync=
_Err=>{let fn=async(schema,value,_ctx,params)=>{let ctx=_ctx?{..._ctx,async:!0}:{async:!0},result=schema._zod.run({value,
issues:[]},ctx);if(result instanceof Promise&&(result=await result),result.issues.length){let e=new(params?.Err??_Err)(result.
issues.map(iss=>finalizeIssue(iss,ctx,config())));throw captureStackTrace(e,params?.callee??fn),e}return result.value};return fn},
parseAsync=_parseAsync($ZodRealError),_safeParse=_Err=>(schema,value,_ctx)=>{let ctx=_ctx?{..._ctx,async:!1}:{async:!1},
result=schema._zod.run({value,issues:[]},ctx);if(result instanceof Promise)throw new $ZodAsyncError(result);return result.
issues.length?failure(_Err,result.issues,ctx):{success:!0,data:result.value}},safeParse=_safeParse($ZodRealError);_safeParseAsync=
_Err=>async(schema,value,_ctx)=>{let ctx=_ctx?{..._ctx,async:!0}:{async:!0},result=schema._zod.run({value,issues:[]},ctx);
return result instanceof Promise&&(result=await result),result.issues.length?failure(_Err,result.issues,ctx):{success:!0,
data:result.value}},safeParseAsync=_safeParseAsync($ZodRealError)}});var anyString,number2,boolean,init_regexes=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/regexes.js"(){anyString=
/^[\s\S]{0,}$/,number2=/^-?\d+(?:\.\d+)?$/,boolean=/^(?:true|false)$/i}});var $ZodCheck,numericOriginMap,$ZodCheckLessThan,$ZodCheckGreaterThan,$ZodCheckNumberFormat,init_checks=__esm({"node_mod\
ules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/checks.js"(){init_core();init_util();$ZodCheck=$constructor("$ZodCheck",(inst,def)=>{
var _a3;inst._zod??(inst._zod={}),inst._zod.def=def,(_a3=inst._zod).onattach??(_a3.onattach=[])}),numericOriginMap={number:"\
number",bigint:"bigint",object:"date"},$ZodCheckLessThan=$constructor("$ZodCheckLessThan",(inst,def)=>{$ZodCheck.init(inst,
def);let origin=numericOriginMap[typeof def.value];inst._zod.check=payload=>{(def.inclusive?payload.value<=def.value:payload.
value<def.value)||payload.issues.push({origin:numericOriginMap[typeof payload.value]??origin,code:"too_big",maximum:typeof def.
value=="object"?def.value.getTime():def.value,input:payload.value,inclusive:def.inclusive,inst,continue:!def.abort})}}),
$ZodCheckGreaterThan=$constructor("$ZodCheckGreaterThan",(inst,def)=>{$ZodCheck.init(inst,def);let origin=numericOriginMap[typeof def.
value];inst._zod.check=payload=>{(def.inclusive?payload.value>=def.value:payload.value>def.value)||payload.issues.push({
origin:numericOriginMap[typeof payload.value]??origin,code:"too_small",minimum:typeof def.value=="object"?def.value.getTime():
def.value,input:payload.value,inclusive:def.inclusive,inst,continue:!def.abort})}}),$ZodCheckNumberFormat=$constructor("\
$ZodCheckNumberFormat",(inst,def)=>{$ZodCheck.init(inst,def),def.format=def.format||"float64";let isInt=def.format?.includes(
"int"),origin=isInt?"int":"number",[minimum,maximum]=NUMBER_FORMAT_RANGES[def.format];inst._zod.check=payload=>{let input=payload.
value;if(isInt){if(!Number.isInteger(input)){payload.issues.push({expected:origin,format:def.format,code:"invalid_type",
continue:!1,input,inst});return}if(!Number.isSafeInteger(input)){input>0?payload.issues.push({input,code:"too_big",maximum:Number.
MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst,origin,inclusive:!0,continue:!def.abort}):payload.
issues.push({input,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range\
.",inst,origin,inclusive:!0,continue:!def.abort});return}}input<minimum&&payload.issues.push({origin:"number",input,code:"\
too_small",minimum,inclusive:!0,inst,continue:!def.abort}),input>maximum&&payload.issues.push({origin:"number",input,code:"\
too_big",maximum,inclusive:!0,inst,continue:!def.abort})}})}});var init_doc=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/doc.js"(){}});var version2,init_versions=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/versions.js"(){version2={major:4,
minor:7,patch:3}}});async function validateAsync(inst,value){let ctx={async:!0};return toStandardResult(await inst._zod.run({value,issues:[]},
ctx),ctx)}function standardProps(inst){return{validate:value=>{let ctx={async:!1};try{let r=inst._zod.run({value,issues:[]},
ctx);if(!(r instanceof Promise))return toStandardResult(r,ctx);r.catch(()=>{})}catch{}return validateAsync(inst,value)},
vendor:"zod",version:1}}function capSize(inst,size){let caps=sizeCaps(inst._zod.def.checks);if(!caps.length)return;let cap=Math.
min(...caps.map(c=>c[0])),parse2=inst._zod.parse;inst._zod.parse=(payload,ctx)=>{let n=size(payload.value);if(n>cap&&ctx?.
direction==="backward"==!!ctx?.skipChecks){for(let[max,ch]of sizeCaps(inst._zod.def.checks))if(n>max&&ch._zod.def.when(payload)){
let start=payload.issues.length;return ch._zod.check(payload),payload.issues[start].continue=!1,attachSchema(payload.issues,
start,inst),payload}}return parse2(payload,ctx)}}function handleArrayResult(result,final,index){result.issues.length&&pushPrefixed(
final.issues,index,result.issues),final.value[index]=result.value}function handlePropertyResult(result,final,key,input,optin,optout){
let isPresent2=key in input,isOptionalOut=optout==="optional";if(!(!isPresent2&&isOptionalOut&&optin==="optional")){if(result.
issues.length){if(optin!==void 0&&isOptionalOut&&!isPresent2)return;pushPrefixed(final.issues,key,result.issues)}if(!isPresent2&&
optin===void 0){result.issues.length||final.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[key]});
return}result.value===void 0?(isPresent2||optin==="defaulted"&&!isOptionalOut)&&(final.value[key]=void 0):final.value[key]=
result.value}}function normalizeDef(def){let keys=Object.keys(def.shape),ownSymbols=Object.getOwnPropertySymbols(def.shape),
symbolKeys=ownSymbols.length?ownSymbols:NO_SYMBOL_KEYS,allKeys=symbolKeys.length?[...keys,...symbolKeys]:keys;for(let k of allKeys)
if(!def.shape?.[k]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(k)}": expected a Zod\
 schema`);let okeys=optionalKeys(def.shape);return{...def,allKeys,symbolKeys,keySet:new Set(keys),numKeys:keys.length,optionalKeys:new Set(
okeys),inherited:allKeys.some(k=>k in Object.prototype)}}function normalized(def){let value=normalizedDefs.get(def);return value||
(value=normalizeDef(def),normalizedDefs.set(def,value)),value}function handleCatchall(proms,input,payload,ctx,def,inst,abortEarly){
let unrecognized=[],keySet=def.keySet,_catchall=def.catchall._zod,t=_catchall.def.type,optin=_catchall.optin,optout=_catchall.
optout,seen=0;for(let key in input){if(abortEarly&&payload.issues.length!==seen){if(aborted(payload,seen)){payload.stopped=
!0;break}seen=payload.issues.length}if(keySet.has(key))continue;if(key==="__proto__"){t==="never"&&unrecognized.push(key);
continue}if(t==="never"){unrecognized.push(key);continue}let r=_catchall.run({value:input[key],issues:[]},ctx);r instanceof
Promise?proms.push(r.then(r2=>handlePropertyResult(r2,payload,key,input,optin,optout))):handlePropertyResult(r,payload,key,
input,optin,optout)}return unrecognized.length&&payload.issues.push({code:"unrecognized_keys",keys:unrecognized,input,inst,
continue:!0}),proms.length?Promise.all(proms).then(()=>payload):payload}function handleUnionResults(results,final,inst,ctx){
for(let result of results)if(result.issues.length===0)return final.value=result.value,final;let matched=results.filter(r=>!aborted(
r));return matched.length||(matched=results.filter(r=>!r.aborted&&r.issues.every(iss=>iss.continue!==void 0))),matched.length===
1?(final.value=matched[0].value,final.issues.length&&(matched[0].issues=[...final.issues,...matched[0].issues]),matched[0]):
(final.issues.push({code:"invalid_union",input:final.value,inst,errors:results.map(result=>result.issues.map(iss=>finalizeIssue(
iss,ctx,config())))}),final)}function writeRecord2(payload,key,outKey,result){result.issues.length&&pushPrefixed(payload.
issues,key,result.issues),outKey!==null&&(payload.value[outKey]=result.value)}function invalidKey(inst,key,result,ctx){return{
value:void 0,issues:[{code:"invalid_key",origin:"record",issues:result.issues.map(iss=>finalizeIssue(iss,ctx,config())),
input:key,inst}]}}function missingKey(result){return result.issues.length||result.issues.push({code:"invalid_type",expected:"\
nonoptional",input:void 0}),result}function endRecord(payload,input,inst,keys){return keys&&payload.issues.push({code:"u\
nrecognized_keys",input,inst,keys,continue:!0}),payload}function handleOptionalResult(payload,result){return payload.value=
result.issues.length?void 0:result.value,payload}var $ZodType,toStandardResult,$ZodString,$ZodNumber,$ZodNumberFormat,$ZodBoolean,
arraySize,$ZodArray,NO_SYMBOL_KEYS,normalizedDefs,$ZodObject,$ZodUnion,$ZodRecord,$ZodEnum,$ZodLiteral,$ZodOptional,$ZodNullable,
init_schemas=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/schemas.js"(){init_checks();init_core();init_regexes();
init_util();init_versions();init_util();$ZodType=$constructor("$ZodType",(inst,def)=>{inst??(inst={}),inst._zod.def=def,
inst._zod.bag=inst._zod.bag||{},inst._zod.version=version2;let defChecks=inst._zod.def.checks,checks=inst._zod.traits.has(
"$ZodCheck")?[inst,...defChecks??[]]:defChecks?.length?[...defChecks]:[];for(let ch of checks)for(let fn of ch._zod.onattach)
fn(inst);if(checks.length){let runChecks=(payload,checks2,ctx)=>{if(payload.memo)return payload;let isAborted=aborted(payload),
asyncResult;for(let ch of checks2){if(ch._zod.def.when){if(explicitlyAborted(payload)||payload.stopped&&ctx?.abortEarly||
!ch._zod.def.when(payload))continue}else if(isAborted){payload.stopped=!0;continue}let currLen=payload.issues.length,_=ch.
_zod.check(payload);if(_ instanceof Promise){if(ctx?.async===!1)throw new $ZodAsyncError(_);_.catch(()=>{})}if(asyncResult||
_ instanceof Promise)asyncResult=(asyncResult??Promise.resolve()).then(async()=>{await _,payload.issues.length!==currLen&&
(attachSchema(payload.issues,currLen,inst),isAborted||(isAborted=aborted(payload,currLen)))}),asyncResult.catch(()=>{});else{
if(payload.issues.length===currLen)continue;attachSchema(payload.issues,currLen,inst),isAborted||(isAborted=aborted(payload,
currLen))}}return asyncResult?asyncResult.then(()=>payload):payload},handleCanaryResult=(canary,payload,ctx)=>{if(aborted(
canary))return canary;let checkResult=runChecks(payload,checks,ctx);if(checkResult instanceof Promise){if(ctx.async===!1)
throw new $ZodAsyncError(checkResult);return checkResult.then(checkResult2=>inst._zod.parse(checkResult2,ctx))}return inst.
_zod.parse(checkResult,ctx)};inst._zod.run=(payload,ctx)=>{if(ctx.skipChecks)return inst._zod.parse(payload,ctx);if(ctx.
direction==="backward"){let canary=inst._zod.parse({value:payload.value,issues:[]},{...ctx,skipChecks:!0});return canary instanceof
Promise?canary.then(canary2=>handleCanaryResult(canary2,payload,ctx)):handleCanaryResult(canary,payload,ctx)}let result=inst.
_zod.parse(payload,ctx);if(result instanceof Promise){if(ctx.async===!1)throw new $ZodAsyncError(result);return result.then(
result2=>runChecks(result2,checks,ctx))}return runChecks(result,checks,ctx)}}},{get"~standard"(){return hide(this,"~stan\
dard",standardProps(this))},set"~standard"(value){own(this,"~standard",value)}}),toStandardResult=(r,ctx)=>r.issues.length?
{issues:r.issues.map(iss=>finalizeIssue(iss,ctx,config()))}:{value:r.value};$ZodString=$constructor("$ZodString",(inst,def)=>{
$ZodType.init(inst,def),inst._zod.pattern=def.pattern??anyString,inst._zod.parse=(payload,_)=>{if(def.coerce)try{payload.
value=String(payload.value)}catch{}return typeof payload.value=="string"||payload.issues.push({expected:"string",code:"i\
nvalid_type",input:payload.value,inst}),payload}}),$ZodNumber=$constructor("$ZodNumber",(inst,def)=>{$ZodType.init(inst,
def),inst._zod.pattern=number2,inst._zod.parse=(payload,_ctx)=>{if(def.coerce)try{payload.value=Number(payload.value)}catch{}
let input=payload.value;if(typeof input=="number"&&!Number.isNaN(input)&&Number.isFinite(input))return payload;let received=typeof input==
"number"?Number.isNaN(input)?"NaN":Number.isFinite(input)?void 0:String(input):void 0;return payload.issues.push({expected:"\
number",code:"invalid_type",input,inst,...received?{received}:{}}),payload}}),$ZodNumberFormat=$constructor("$ZodNumberF\
ormat",(inst,def)=>{$ZodCheckNumberFormat.init(inst,def),$ZodNumber.init(inst,def)}),$ZodBoolean=$constructor("$ZodBoole\
an",(inst,def)=>{$ZodType.init(inst,def),inst._zod.pattern=boolean,inst._zod.parse=(payload,_ctx)=>{if(def.coerce)try{payload.
value=!!payload.value}catch{}let input=payload.value;return typeof input=="boolean"||payload.issues.push({expected:"bool\
ean",code:"invalid_type",input,inst}),payload}});arraySize=input=>Array.isArray(input)?input.length:-1;$ZodArray=$constructor(
"$ZodArray",(inst,def)=>{$ZodType.init(inst,def);let memo=globalConfig.memoizer;memo?.attach(inst),inst._zod.parse=(payload,ctx)=>{
let input=payload.value;if(!Array.isArray(input))return payload.issues.push({expected:"array",code:"invalid_type",input,
inst}),payload;payload.value=memo?memo.alloc(inst,payload,Array(input.length),ctx):Array(input.length);let proms=[],abortEarly=ctx?.
abortEarly;for(let i=0;i<input.length;i++){let item=input[i],result=def.element._zod.run({value:item,issues:[]},ctx);if(result instanceof
Promise)proms.push(result.then(result2=>handleArrayResult(result2,payload,i)));else if(handleArrayResult(result,payload,
i),abortEarly&&result.issues.length!==0&&aborted(result)){payload.stopped=!0;break}}return proms.length?Promise.all(proms).
then(()=>payload):payload},capSize(inst,arraySize)});NO_SYMBOL_KEYS=[];normalizedDefs=new WeakMap;$ZodObject=$constructor(
"$ZodObject",(inst,def)=>{$ZodType.init(inst,def);let desc=Object.getOwnPropertyDescriptor(def,"shape"),sh=desc?.get?desc.
get.raw:def.shape??{};if(sh){let get=()=>{let newSh={...sh};return Object.defineProperty(def,"shape",{value:newSh}),get.
raw=newSh,newSh};get.raw=sh,Object.defineProperty(def,"shape",{get})}defineLazyInternal(inst,"propValues",zod=>{let shape=zod.
def.shape,propValues=Object.create(null);for(let key in shape){let field=shape[key]._zod;field.values&&(propValues[key]=
new Set(field.values),field.optin!==void 0&&propValues[key].add(void 0))}return propValues});let isObject2=isObject,catchall=def.
catchall,value,memo=globalConfig.memoizer;memo?.attach(inst),inst._zod.parse=(payload,ctx)=>{value??(value=normalized(def));
let input=payload.value;if(!isObject2(input))return payload.issues.push({expected:"object",code:"invalid_type",input,inst}),
payload;payload.value=memo?memo.alloc(inst,payload,{},ctx):{};let proms=[],{shape,inherited}=value,abortEarly=ctx?.abortEarly,
seen=payload.issues.length;for(let key of value.allKeys){if(abortEarly&&payload.issues.length!==seen){if(aborted(payload,
seen)){payload.stopped=!0;break}seen=payload.issues.length}if(key==="__proto__")continue;let el=shape[key],optin=el._zod.
optin,optout=el._zod.optout,source=inherited&&shadowsMember(key,optin)?keySource(input,key):input,r=el._zod.run({value:source[key],
issues:[]},ctx);r instanceof Promise?proms.push(r.then(r2=>handlePropertyResult(r2,payload,key,source,optin,optout))):handlePropertyResult(
r,payload,key,source,optin,optout)}return catchall?handleCatchall(proms,input,payload,ctx,value,inst,abortEarly===!0):proms.
length?Promise.all(proms).then(()=>payload):payload}});$ZodUnion=$constructor("$ZodUnion",(inst,def)=>{$ZodType.init(inst,
def),defineLazyInternal(inst,"optin",zod=>zod.def.options.some(o=>o._zod.optin==="defaulted")?"defaulted":zod.def.options.
some(o=>o._zod.optin!==void 0)?"optional":void 0),defineLazyInternal(inst,"optout",zod=>zod.def.options.some(o=>o._zod.optout===
"optional")?"optional":void 0),defineLazyInternal(inst,"values",zod=>{if(zod.def.options.every(o=>o._zod.values))return new Set(
zod.def.options.flatMap(option=>Array.from(option._zod.values)))}),defineLazyInternal(inst,"pattern",zod=>{if(zod.def.options.
every(o=>o._zod.pattern)){let patterns=zod.def.options.map(o=>o._zod.pattern);return new RegExp(`^(${patterns.map(p=>cleanRegex(
p.source)).join("|")})$`)}});let first=def.options.length===1?def.options[0]._zod.run:null;inst._zod.parse=(payload,ctx)=>{
if(first)return first(payload,ctx);let async=!1,results=[];for(let option of def.options){let result=option._zod.run({value:payload.
value,issues:[]},ctx);if(result instanceof Promise)async=!0;else if(result.issues.length===0){if(!async||!ctx.async)return async&&
Promise.allSettled(results),payload.issues.length&&(result.issues=payload.issues),result;results.push(result);break}results.
push(result)}return async?Promise.all(results).then(results2=>handleUnionResults(results2,payload,inst,ctx)):handleUnionResults(
results,payload,inst,ctx)}});$ZodRecord=$constructor("$ZodRecord",(inst,def)=>{$ZodType.init(inst,def);let memo=globalConfig.
memoizer;memo?.attach(inst),inst._zod.parse=(payload,ctx)=>{let input=payload.value;if(!isPlainObject(input))return payload.
issues.push({expected:"record",code:"invalid_type",input,inst}),payload;let pending=[],unrecognized,values=def.keyType._zod.
values;if(values&&!def.partial){payload.value=memo?memo.alloc(inst,payload,{},ctx):{};let recordKeys=new Set;for(let key of values)
if(typeof key=="string"||typeof key=="number"||typeof key=="symbol"){if(recordKeys.add(typeof key=="number"?key.toString():
key),key==="__proto__")continue;let keyResult=def.keyType._zod.run({value:key,issues:[]},ctx);if(keyResult instanceof Promise)
throw new Error("Async schemas not supported in object keys currently");if(keyResult.issues.length){let result2=invalidKey(
inst,key,keyResult,ctx);pending.length?pending.push([key,null,result2]):writeRecord2(payload,key,null,result2);continue}
let outKey=toPropertyKey(keyResult.value);if(outKey==="__proto__")continue;let value=input[key],absent=value===void 0?!(key in
input):shadowsMember(key,def.valueType._zod.optin)&&keySource(input,key)!==input,result=def.valueType._zod.run({value:absent?
void 0:value,issues:[]},ctx);absent&&def.valueType._zod.optin===void 0&&(result=result instanceof Promise?result.then(missingKey):
missingKey(result)),pending.length||result instanceof Promise?pending.push([key,outKey,result]):writeRecord2(payload,key,
outKey,result)}for(let key in input)if(!recordKeys.has(key))if(def.mode==="loose"){if(key==="__proto__")continue;pending.
length?pending.push([key,key,{value:input[key],issues:[]}]):payload.value[key]=input[key]}else unrecognized=unrecognized??
[],unrecognized.push(key)}else{payload.value=memo?memo.alloc(inst,payload,{},ctx):{};for(let key of Reflect.ownKeys(input)){
if(!Object.prototype.propertyIsEnumerable.call(input,key))continue;let keyResult=def.keyType._zod.run({value:key,issues:[]},
ctx);if(keyResult instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof key==
"string"&&number2.test(key)&&keyResult.issues.length){let retryResult=def.keyType._zod.run({value:Number(key),issues:[]},
ctx);if(retryResult instanceof Promise)throw new Error("Async schemas not supported in object keys currently");retryResult.
issues.length===0&&(keyResult=retryResult)}if(keyResult.issues.length){if(def.mode==="loose"){if(key==="__proto__")continue;
pending.length?pending.push([key,key,{value:input[key],issues:[]}]):payload.value[key]=input[key]}else if(values)unrecognized=
unrecognized??[],unrecognized.push(key);else{let result2=invalidKey(inst,key,keyResult,ctx);pending.length?pending.push(
[key,null,result2]):writeRecord2(payload,key,null,result2)}continue}let outKey=toPropertyKey(keyResult.value);if(key==="\
__proto__"||outKey==="__proto__")continue;let result=def.valueType._zod.run({value:input[key],issues:[]},ctx);pending.length||
result instanceof Promise?pending.push([key,outKey,result]):writeRecord2(payload,key,outKey,result)}}return pending.length?
Promise.all(pending.map(w=>w[2])).then(results=>{for(let i=0;i<results.length;i++)writeRecord2(payload,pending[i][0],pending[i][1],
results[i]);return endRecord(payload,input,inst,unrecognized)}):endRecord(payload,input,inst,unrecognized)}}),$ZodEnum=$constructor(
"$ZodEnum",(inst,def)=>{$ZodType.init(inst,def);let values=getEnumValues(def.entries),valuesSet=new Set(values);inst._zod.
values=valuesSet,defineLazyInternal(inst,"pattern",zod=>{let patternValues=getEnumValues(zod.def.entries).filter(k=>propertyKeyTypes.
has(typeof k));return new RegExp(patternValues.length?`^(${patternValues.map(o=>escapeRegex(o.toString())).join("|")})$`:
"^[^\\s\\S]$")}),inst._zod.parse=(payload,_ctx)=>{let input=payload.value;return valuesSet.has(input)||payload.issues.push(
{code:"invalid_value",values,input,inst}),payload}}),$ZodLiteral=$constructor("$ZodLiteral",(inst,def)=>{$ZodType.init(inst,
def);let values=new Set(def.values);inst._zod.values=values,defineLazyInternal(inst,"pattern",zod=>{let vals=zod.def.values;
return new RegExp(vals.length?`^(${vals.map(o=>typeof o=="string"?escapeRegex(o):o?escapeRegex(o.toString()):String(o)).
join("|")})$`:"^[^\\s\\S]$")}),inst._zod.parse=(payload,_ctx)=>{let input=payload.value;return values.has(input)||payload.
issues.push({code:"invalid_value",values:def.values,input,inst}),payload}});$ZodOptional=$constructor("$ZodOptional",(inst,def)=>{
$ZodType.init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.innerType._zod.optin==="defaulted"?"defaulted":"opt\
ional"),inst._zod.optout="optional",defineLazyInternal(inst,"values",zod=>{let values=zod.def.innerType._zod.values;return values?
new Set([...values,void 0]):void 0}),defineLazyInternal(inst,"pattern",zod=>{let pattern=zod.def.innerType._zod.pattern;
return pattern?new RegExp(`^(${cleanRegex(pattern.source)})?$`):void 0}),inst._zod.parse=(payload,ctx)=>{if(payload.value===
void 0){if(def.innerType._zod.optin!=="defaulted")return payload;let result=def.innerType._zod.run({value:payload.value,
issues:[]},ctx);return result instanceof Promise?result.then(result2=>handleOptionalResult(payload,result2)):handleOptionalResult(
payload,result)}return def.innerType._zod.run(payload,ctx)}}),$ZodNullable=$constructor("$ZodNullable",(inst,def)=>{$ZodType.
init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.innerType._zod.optin),defineLazyInternal(inst,"optout",zod=>zod.
def.innerType._zod.optout),defineLazyInternal(inst,"pattern",zod=>{let pattern=zod.def.innerType._zod.pattern;return pattern?
new RegExp(`^(${cleanRegex(pattern.source)}|null)$`):void 0}),defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.
values?new Set([...zod.def.innerType._zod.values,null]):void 0),inst._zod.parse=(payload,ctx)=>payload.value===null?payload:
def.innerType._zod.run(payload,ctx)})}});var init_memoizer=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/memoizer.js"(){}});var init_locales=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/locales/index.js"(){}});function registry(){return new $ZodRegistry}var _a2,$ZodRegistry,globalRegistry,init_registries=__esm({"node_modules/.pn\
pm/zod@4.7.3/node_modules/zod/v4/core/registries.js"(){$ZodRegistry=class{constructor(){this._map=new WeakMap,this._idmap=
new Map}add(schema,..._meta){let meta2=_meta[0],id=meta2?.id;return typeof id=="string"?this._idmap.set(id,schema):this.
_map.has(schema)&&this.remove(schema),this._map.set(schema,meta2),this}clear(){return this._map=new WeakMap,this._idmap=
new Map,this}remove(schema){for(let[id,owner]of this._idmap)owner===schema&&this._idmap.delete(id);return this._map.delete(
schema),this}get(schema){let p=schema._zod.parent;if(p){let pm={...this.get(p)??{}};delete pm.id;let f={...pm,...this._map.
get(schema)};return Object.keys(f).length?f:void 0}return this._map.get(schema)}has(schema){return this._map.has(schema)}};
(_a2=globalThis).__zod_globalRegistry??(_a2.__zod_globalRegistry=registry());globalRegistry=globalThis.__zod_globalRegistry}});var init_compile=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/compile.js"(){}});function snapshotChecks(def){return def.checks&&(def.checks=[...def.checks]),def}function _string(Class,params){return new Class(
snapshotChecks({type:"string",...normalizeParams(params)}))}function _number(Class,params){return new Class(snapshotChecks(
{type:"number",checks:[],...normalizeParams(params)}))}function _int(Class,params){return new Class({type:"number",check:"\
number_format",abort:!1,format:"safeint",...normalizeParams(params)})}function _boolean(Class,params){return new Class({
type:"boolean",...normalizeParams(params)})}function _lte(value,params){return new $ZodCheckLessThan({check:"less_than",
...normalizeParams(params),value,inclusive:!0})}function _gte(value,params){return new $ZodCheckGreaterThan({check:"grea\
ter_than",...normalizeParams(params),value,inclusive:!0})}var init_api=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules\
/zod/v4/core/api.js"(){init_checks();init_util()}});var init_to_json_schema=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/to-json-schema.js"(){}});var init_json_schema=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/json-schema.js"(){}});var init_serialize=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/serialize.js"(){}});var init_core2=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/index.js"(){init_core();init_parse();init_errors2();
init_schemas();init_memoizer();init_checks();init_versions();init_util();init_regexes();init_locales();init_registries();
init_doc();init_compile();init_api();init_to_json_schema();init_json_schema();init_serialize()}});var init_parse2=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/mini/parse.js"(){init_core2()}});function string3(params){return _string(ZodMiniString,params)}function number3(params){return _number(ZodMiniNumber,params)}
function int(params){return _int(ZodMiniNumberFormat,params)}function boolean2(params){return _boolean(ZodMiniBoolean,params)}
function array2(element,params){return new ZodMiniArray({type:"array",element,...normalizeParams(params)})}function object2(shape,params){
let def={type:"object",shape:shape??{},...normalizeParams(params)};return new ZodMiniObject(def)}function extend2(schema,shape){
return extend(schema,shape)}function union(options,params){return new ZodMiniUnion({type:"union",options,...normalizeParams(
params)})}function record2(keyType,valueType,params){return!valueType||!valueType._zod?new ZodMiniRecord({type:"record",
keyType:string3(),valueType:keyType,...normalizeParams(valueType)}):new ZodMiniRecord({type:"record",keyType,valueType,...normalizeParams(
params)})}function _enum(values,params){let entries2=Array.isArray(values)?Object.fromEntries(values.map(v=>[v,v])):values;
return new ZodMiniEnum({type:"enum",entries:entries2,...normalizeParams(params)})}function literal(value,params){return new ZodMiniLiteral(
{type:"literal",values:Array.isArray(value)?value:[value],...normalizeParams(params)})}function optional2(innerType){return new ZodMiniOptional(
{type:"optional",innerType})}function nullable2(innerType){return new ZodMiniNullable({type:"nullable",innerType})}var ZodMiniType,
ZodMiniString,ZodMiniNumber,ZodMiniNumberFormat,ZodMiniBoolean,ZodMiniArray,ZodMiniObject,ZodMiniUnion,ZodMiniRecord,ZodMiniEnum,
ZodMiniLiteral,ZodMiniOptional,ZodMiniNullable,init_schemas2=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/mi\
ni/schemas.js"(){init_core2();init_util();init_parse2();ZodMiniType=$constructor("ZodMiniType",(inst,def)=>{if(!inst._zod)
throw new Error("Uninitialized schema in ZodMiniType.");$ZodType.init(inst,def),inst.def=def,inst.type=def.type},{get with(){
return this.check},set with(value){own(this,"with",value)},parse(data,params){return parse(this,data,params,{callee:this.
parse})},parseAsync(data,params){return parseAsync(this,data,params,{callee:this.parseAsync})},safeParse(data,params){return safeParse(
this,data,params)},safeParseAsync(data,params){return safeParseAsync(this,data,params)},check(...checks){let def=this.def;
return this.clone({...def,checks:[...def.checks??[],...checks.map(ch=>typeof ch=="function"?{_zod:{check:ch,def:{check:"\
custom"},onattach:[]}}:ch)]},{parent:!0})},clone(_def,params){return clone(this,_def,params)},brand(){return this},register(reg,meta2){
return reg.add(this,meta2),this},apply(fn,...args){return args.length===0?fn(this):fn(this,...args)}}),ZodMiniString=$constructor(
"ZodMiniString",(inst,def)=>{$ZodString.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniNumber=$constructor("ZodMiniN\
umber",(inst,def)=>{$ZodNumber.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniNumberFormat=$constructor("ZodMiniNumb\
erFormat",(inst,def)=>{$ZodNumberFormat.init(inst,def),ZodMiniNumber.init(inst,def)});ZodMiniBoolean=$constructor("ZodMi\
niBoolean",(inst,def)=>{$ZodBoolean.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniArray=$constructor("ZodMiniArray",
(inst,def)=>{$ZodArray.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniObject=$constructor("ZodMiniObject",(inst,def)=>{
$ZodObject.init(inst,def),ZodMiniType.init(inst,def),installLazyProp(inst,"shape",self=>self._zod.def.shape,!1)});ZodMiniUnion=
$constructor("ZodMiniUnion",(inst,def)=>{$ZodUnion.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniRecord=$constructor(
"ZodMiniRecord",(inst,def)=>{$ZodRecord.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniEnum=$constructor("ZodMiniEnu\
m",(inst,def)=>{$ZodEnum.init(inst,def),ZodMiniType.init(inst,def),inst.options=getEnumValues(def.entries)});ZodMiniLiteral=
$constructor("ZodMiniLiteral",(inst,def)=>{$ZodLiteral.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniOptional=$constructor(
"ZodMiniOptional",(inst,def)=>{$ZodOptional.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniNullable=$constructor("Zo\
dMiniNullable",(inst,def)=>{$ZodNullable.init(inst,def),ZodMiniType.init(inst,def)})}});var init_checks2=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/mini/checks.js"(){init_core2()}});var init_iso=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/mini/iso.js"(){}});var init_coerce=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/mini/coerce.js"(){}});var init_external=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/mini/external.js"(){init_core2();init_parse2();
init_schemas2();init_checks2();init_locales();init_iso();init_coerce()}});var init_mini=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/mini/index.js"(){init_external()}});var init_invisible_characters=__esm({"src/system/invisible-characters.ts"(){"use strict";init_text()}});var NoteSchema,DEVICE,PHONE_SIGNATURE,init_parse3=__esm({"src/inbox/parse.ts"(){"use strict";init_mini();init_errors();init_files();
init_invisible_characters();init_text();NoteSchema=object2({kind:_enum(["mail","text"]),subject:string3(),text:string3(),
from:string3(),recipients:array2(string3()),attachments:array2(string3()),automatic:boolean2()}),DEVICE="(iphone|ipad|an\
droid|galaxy|samsung|pixel|huawei|blackberry|outlook|mail|gmail|yahoo|proton|(smart|mobile )?phone)",PHONE_SIGNATURE=new RegExp(
`^(sent (from|with|via) (my )?${DEVICE}.{0,40}|get outlook for .{0,60}|von meinem .{0,40} gesendet\\.?|enviado desde mi .\
{0,30}|envoy\xE9 de mon .{0,30})$`,"i")}});function getInboxPath({home},...path){return(0,import_node_path21.join)(home,"inbox",...path)}function listPendingFiles(ctx){
let ignoredNames=/^\.|^(filed|dropped|Thumbs\.db|#.*#)$|(~|\.(tmp|swp|part|crdownload))$/;return listDirectory(getInboxPath(
ctx)).filter(name=>!ignoredNames.test(name))}function findSavedEntry(ctx,name){let entry=readRecord(`${getEntryDirectory(
ctx)}/${getRecordName(name)}`,EntrySchema,ignoreInvalid);return entry?.stamp===getFileFingerprint(getInboxPath(ctx,name))?
entry:void 0}var import_node_path21,VerdictSchema,EntrySchema,getEntryDirectory,getRecordName,init_store=__esm({"src/inb\
ox/store.ts"(){"use strict";import_node_path21=require("node:path");init_mini();init_home();init_files();init_lock();init_records();
init_text();init_parse3();VerdictSchema=object2({project:nullable2(string3()),title:string3(),priority:int().check(_gte(
1),_lte(4)),makesSense:boolean2()}),EntrySchema=object2({name:string3(),stamp:string3(),id:string3(),arrived:number3(),content:optional2(
object2({note:NoteSchema,fingerprint:string3(),isReport:boolean2(),teeth:optional2(string3())})),unreadable:optional2(string3()),
oversized:optional2(boolean2()),verdict:optional2(VerdictSchema),sorterFailed:optional2(boolean2()),held:optional2(_enum(
["unreadable","oversized","stranger","homeless","no-model","flood","failed"])),detail:optional2(string3())}),getEntryDirectory=
ctx=>getStatePath(ctx,"inbox","notes"),getRecordName=name=>`${encodeFileName(name)}.json`}});var init_imap=__esm({"src/inbox/imap.ts"(){"use strict";init_errors()}});var LIMITS,QuotaUsageSchema,init_limits=__esm({"src/inbox/limits.ts"(){"use strict";init_mini();init_home();init_clock();
init_files();init_records();LIMITS={messageBytes:1e7,textCharacters:2e5,startBytes:64e3,orderCharacters:8e3,sorterCharacters:4e3,
notesPerSort:200,fetchedBytesPerSort:1e8,waitingNotes:1e3,waitingNotesForStrangers:100,ordersPerDay:30,sorterCallsPerDay:30,
sorterUsd:.05,firstFetchDays:7,droppedReportDays:7},QuotaUsageSchema=object2({day:string3(),requests:number3(),reports:number3(),
sorterCalls:number3()})}});function readMailboxState(ctx,mail){let state=readRecord(getMailboxStatePath(ctx),MailboxStateSchema,ignoreInvalid);return state?.
address===formatMailboxAddress(mail)?state:void 0}var MailboxStateSchema,getMailboxStatePath,formatMailboxAddress,init_fetch=__esm(
{"src/inbox/fetch.ts"(){"use strict";init_mini();init_mail();init_home();init_clock();init_errors();init_records();init_imap();
init_limits();init_store();MailboxStateSchema=object2({address:string3(),since:number3(),validity:optional2(string3()),next:number3(),
pending:array2(number3()),checked:number3(),problem:optional2(string3())}),getMailboxStatePath=ctx=>getStatePath(ctx,"in\
box","mailbox.json"),formatMailboxAddress=({user,host,folder})=>`${user} ${host} ${folder}`}});var status_exports={};__export(status_exports,{describeFiledNotes:()=>describeFiledNotes,describeInbox:()=>describeInbox,
formatAddSenderHint:()=>formatAddSenderHint,getMailboxProblems:()=>getMailboxProblems,getPendingReason:()=>getPendingReason});
function getPendingReason(entry){return entry?.held?REASON_DESCRIPTIONS[entry.held]+(entry.detail?` (${entry.detail})`:""):
"not sorted yet"}function describeInbox(ctx){let files=listPendingFiles(ctx);if(!files.length)return;let countsByReason=new Map;
for(let[index,name]of files.entries()){let reason=index<LIMITS.waitingNotes?getPendingReason(findSavedEntry(ctx,name)):"\
more";countsByReason.set(reason,(countsByReason.get(reason)??0)+1)}let subcommand=countsByReason.has(getPendingReason(void 0))?
"sort":"list",parts=[...countsByReason].map(([reason,noteCount])=>`${noteCount} ${reason}`);return`${formatCount(files.length,
"note")} in the drop box: ${parts.join("; ")}. Next: mithra inbox ${subcommand}`}function formatAddSenderHint({senders=[]}={}){
return`mithra config mail.senders ${quoteShellWord([...senders,"<address>"].join(", "))}`}function getMailboxProblems(ctx,now){
let{mail}=getMachineSettings(ctx),state=mail&&hasMailbox(mail)?readMailboxState(ctx,mail):void 0;return state?.problem?{
problem:`Mail could not be fetched (${formatTimeAgo(state.checked,now)}): ${state.problem}`}:state?.pending.length?{left:`${formatCount(
state.pending.length,"more message")} left on the server until the drop box is below its limit (mithra inbox drop --stra\
ngers).`}:{}}function describeFiledNotes(filed){let createdOrders=new Set(filed.filter(({copies})=>!copies).map(({order})=>order));
return[...new Map(filed.map(({order,copies})=>[order,copies]))].map(([order,copies])=>`${createdOrders.has(order)?"Filed":
"Counted on"} ${order}${copies?` (${copies} copies)`:""}`)}var REASON_DESCRIPTIONS,init_status=__esm({"src/inbox/status.\
ts"(){"use strict";init_mail();init_settings();init_clock();init_text();init_fetch();init_limits();init_store();REASON_DESCRIPTIONS=
{stranger:"from a sender who is not in mail.senders",homeless:"with no project","no-model":"waiting for the classifier",
flood:`deferred until tomorrow (${LIMITS.ordersPerDay} new orders a day is the limit)`,oversized:`too large (over ${LIMITS.
messageBytes/1e6} MB, or ${LIMITS.textCharacters/1e3},000 characters)`,unreadable:"unreadable",failed:"not filed"}}});var import_node_path11=require("node:path");init_settings();init_repository();var import_node_path10=require("node:path");var import_node_path9=require("node:path");init_errors();init_files();var INHERITED_VARIABLES=/^(GIT_(SSH|SSL_|ASKPASS|AUTHOR_|COMMITTER_|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM))|SSH_ASKPASS)/,
FILTERED_VARIABLES=/^(GIT_|(EDITOR|VISUAL|PAGER|PREFIX)$)/i;function getGitEnvironment(){let inherited=Object.entries(process.
env).filter(([name])=>INHERITED_VARIABLES.test(name)||!FILTERED_VARIABLES.test(name));return{...Object.fromEntries(inherited),
GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0"}}function listNonInteractiveSettings(){return process.env.GIT_ASKPASS?[]:
["credential.interactive=false"]}function getSubcommand(args){let optionWithValue=/^(-c|-C|--git-dir|--work-tree|--namespace|--config-env)$/;
return args.find((arg,index)=>!arg.startsWith("-")&&!optionWithValue.test(args[index-1]??""))??args[0]}async function tryRunGit(cwd,args,options={}){
let{simpleGit}=await Promise.resolve().then(()=>__toESM(require("./lib/simple-git.js"))),ceiling=statPath((0,import_node_path9.join)(
cwd,".git"))&&{GIT_CEILING_DIRECTORIES:(0,import_node_path9.dirname)(cwd)},env={...getGitEnvironment(),...ceiling,...options.
env},timeoutSignal=options.timeout?AbortSignal.timeout(options.timeout):void 0,{without=[]}=options,result={code:0,out:"",
err:"",bytes:Buffer.alloc(0)};try{let execution=simpleGit({baseDir:cwd,abort:timeoutSignal,config:["core.quotePath=false",
...options.hooks?[]:["core.hooksPath=/dev/null","core.fsmonitor=false",...listNonInteractiveSettings()],...without.map(key=>`${key}\
=`)],allowConfig:["core.quotePath","core.hooksPath","core.fsmonitor","core.excludesFile","credential.interactive","fetch\
.negotiationAlgorithm",...without],unsafe:{allowUnsafePack:options.allowUploadPack},allowEnvironment:Object.keys(env),completion:{
onClose:!0,onExit:!1},input:()=>options.input,errors(error,{exitCode,stdOut,stdErr}){let bytes=Buffer.concat(stdOut);return Object.
assign(result,{code:exitCode,bytes,out:`${bytes}`,err:`${Buffer.concat(stdErr)}`}),exitCode===null||exitCode<0?error??new Error(
"git was killed"):void 0}}).env(env).outputHandler((_,stdout)=>stdout.once("end",()=>stdout.emit("data",Buffer.alloc(0)))).
raw(args);await Promise.race([execution,new Promise(resolve5=>timeoutSignal?.addEventListener("abort",resolve5))])}catch(error){
if(!timeoutSignal?.aborted)throw new MithraError(`git ${getSubcommand(args)} could not run in ${cwd}: ${getErrorMessage(
error).split(`
`)[0]}`)}if(timeoutSignal?.aborted)throw new MithraError(`git ${getSubcommand(args)} timed out in ${cwd} after ${options.
timeout} ms`);return result}async function runGit(cwd,args,options){let{code,out,err}=await tryRunGit(cwd,args,options);
if(code===0)return out.replace(/\n$/,"");throw new MithraError(`git ${getSubcommand(args)} failed in ${cwd}: ${(err||out).
trim().replace(/\s*\n\s*/g," ")}`)}async function runGitList(cwd,args,options){return(await runGit(cwd,args,options)).split(
"\0").filter(Boolean)}async function resolveCommit(root,name){let{code,out}=await tryRunGit(root,["rev-parse","--verify","--quiet",`${name}^{c\
ommit}`]);return code===0?out.trim():void 0}var BOARD_GIT={env:{GIT_AUTHOR_NAME:"Mithra",GIT_AUTHOR_EMAIL:"mithra@localhost",GIT_COMMITTER_NAME:"Mithra",GIT_COMMITTER_EMAIL:"\
mithra@localhost"}};init_repository();async function listWorktrees(root){return(await runGit(root,["worktree","list","--porcelain","-z"])).split("\0\0").filter(
Boolean).map(record3=>{let fields=record3.split("\0"),findValue=prefix=>fields.find(field=>field.startsWith(prefix))?.slice(
prefix.length);return{path:findValue("worktree ")??"",branch:findValue("branch refs/heads/"),isBare:fields.includes("bar\
e")}})}init_documents();init_home();init_files();init_text();init_registry();function normalizeRemote(url){let path=url.trim().
replace(/(\.git)?\/*$/,""),[,host,rest]=path.match(/^\w[\w+]*:\/\/(?:[^/]*@)?([^/:]*)(?::\d+)?\/(.*)$/)??path.match(/^(?:[^/]*@)?([^/:]+):\/?(.*)$/)??
[];return rest===void 0?path:host?`${host}/${rest}`.toLowerCase():`/${rest}`}async function readRemote(commonDir){let{out}=await tryRunGit(
commonDir,["config","--get-regexp","^remote\\..*\\.url$"],{env:{GIT_DIR:commonDir}}),url=(out.match(/^remote\.origin\.url (.+)/m)??
out.match(/^\S+ (.+)/))?.[1];return url&&normalizeRemote(url)}async function readIdentity({root,commonDir}){let[remote,roots]=await Promise.
all([readRemote(commonDir),tryRunGit(root,["rev-list","--max-parents=0","--first-parent","HEAD","--"])]);return{remote,root:roots.
out.trim()||void 0}}function getMainCheckoutRoot({root,commonDir}){return(0,import_node_path10.basename)(commonDir)===".\
git"?(0,import_node_path10.dirname)(commonDir):root}async function locateMainCheckout(checkout){let{commonDir}=checkout,
[main2,...linked]=await listWorktrees(checkout.root).catch(()=>[]);if(!main2?.isBare){let root=getMainCheckoutRoot(checkout);
return{root,namePath:root}}let defaultBranch=guessDefaultBranch(checkout),defaultWorktree=linked.find(({path,branch})=>branch===
defaultBranch&&statPath(path));return{root:defaultWorktree?resolveRealPath(defaultWorktree.path):checkout.root,namePath:(0,import_node_path10.basename)(
commonDir).startsWith(".")?(0,import_node_path10.dirname)(commonDir):commonDir.replace(/\.git$/,"")}}function getStoredIdentity(ctx,project){
return readDocument(ctx,getProjectFilePath(project)).data}function findCandidateProject(ctx,projects,current,identity,namePath){
let locations=readLocations(ctx),existsAtOtherPath=location=>location.commonDir!==current.commonDir&&isPresent(location)&&
getInode(location.commonDir)===location.inode,sameInodeLocation=locations.find(location=>location.inode===current.inode&&
!existsAtOtherPath(location)),hasSameRemote=project=>!!identity.remote&&getStoredIdentity(ctx,project).remote===identity.
remote,hasSameRootCommit=project=>{let{root,remote}=getStoredIdentity(ctx,project),hasOtherClone=locations.some(location=>location.
id===project.id&&existsAtOtherPath(location));return!!root&&root===identity.root&&!(remote&&identity.remote)&&!hasOtherClone},
rootCommitMatches=projects.filter(hasSameRootCommit),sameNameProject=projects.find(({name})=>name===createSlug((0,import_node_path10.basename)(
namePath))),isUnidentified=project=>!locations.some(({id})=>id===project.id)&&!getStoredIdentity(ctx,project).root&&!getStoredIdentity(
ctx,project).remote;return projects.find(project=>project.id===sameInodeLocation?.id)??projects.find(hasSameRemote)??rootCommitMatches.
find(project=>project.root&&(0,import_node_path10.basename)(project.root)===(0,import_node_path10.basename)(current.root))??
rootCommitMatches.find(project=>project===sameNameProject)??rootCommitMatches[0]??(sameNameProject&&isUnidentified(sameNameProject)?
sameNameProject:void 0)}async function findMatchingProject(ctx,current,identity,namePath,projects=listProjects(ctx)){let candidate=findCandidateProject(
ctx,projects,current,identity,namePath),[first]=candidate?listClones(ctx,candidate.id):[];if(!first||first.commonDir===current.
commonDir||await readRemote(first.commonDir)===identity.remote)return candidate;let others=projects.filter(project=>project!==
candidate);return findMatchingProject(ctx,current,identity,namePath,others)}function getSplitRecord(ctx,previous,project){
if(!previous)return;if(previous.id===project.id)return previous.splitFrom;let former=findProjectById(ctx,previous.id),orders=[
...((former&&readText((0,import_node_path10.join)(former.folder,"ORDERS.md")))??"").matchAll(/^#+\W*ORDER\W+(\S+)/gim)].
map(([,id=""])=>id.toLowerCase());return{id:previous.id,orders}}function getUniqueProjectName(root,usedNames){let base=createSlug(
(0,import_node_path10.basename)(root))||"project";return[base,createSlug(`${(0,import_node_path10.basename)((0,import_node_path10.dirname)(
root))} ${base}`)].find(name=>!usedNames.has(name))??getUniqueName(base,name=>usedNames.has(name))}function createProject(ctx,root){
let name=getUniqueProjectName(root,new Set(listProjectNames(ctx).map(projectName=>projectName.toLowerCase()))),folder=getBoardPath(
ctx,"projects",name);return ensureDirectory(folder),patchDocument(ctx,getProjectFilePath({folder}),{id:createRandomId(12)}),
loadProject(ctx,name)}function getConfigFingerprint(checkout){let branch=findCurrentBranch(checkout);return!branch||readRef(
checkout,`refs/heads/${branch}`)?getFileFingerprint(`${checkout.commonDir}/config`):""}async function registerProject(ctx,checkout,requestedProject){
let{commonDir}=checkout,state={inode:getInode(commonDir),seen:getConfigFingerprint(checkout)},[identity,{root,namePath}]=await Promise.
all([readIdentity(checkout),locateMainCheckout(checkout)]),current={root,commonDir,...state,remote:identity.remote??""};
return withBoardLock(ctx,async()=>{let project=requestedProject??await findMatchingProject(ctx,current,identity,namePath)??
createProject(ctx,namePath),previous=readLocations(ctx).find(({inode})=>inode===current.inode),splitFrom=requestedProject?
void 0:getSplitRecord(ctx,previous,project),previousLocations=readLocations(ctx).filter(({id})=>id===project.id);previousLocations.
some(old=>!isPresent(old)&&(old.inode===current.inode||!previousLocations.some(isPresent)))&&statPath(getWorktreesPath(ctx))&&
await tryRunGit(root,["worktree","repair"]);let stored=getStoredIdentity(ctx,project),changes={remote:identity.remote??stored.
remote,root:(requestedProject&&identity.root)??stored.root??identity.root};(changes.remote!==stored.remote||changes.root!==
stored.root)&&!readDocument(ctx,getProjectFilePath(project)).problem&&patchDocument(ctx,getProjectFilePath(project),changes);
let locations=readLocations(ctx).map(location=>requestedProject&&location.splitFrom?.id===requestedProject.id?{...location,
splitFrom:{id:requestedProject.id,orders:[]}}:location).map(location=>location.commonDir===commonDir&&location.id!==project.
id?{...location,commonDir:""}:location).filter(location=>location.id===project.id?isPresent(location):location.inode!==current.
inode),index=locations.findIndex(location=>location.commonDir===commonDir);return locations.splice(index<0?locations.length:
index,1,{id:project.id,name:project.name,...current,splitFrom}),writeLocations(ctx,locations),{...project,root,commonDir}})}
async function refreshClones(ctx,projectId){if(ctx.readOnly||readLocations(ctx).filter(({id})=>id===projectId).length<2)
return;let clones=listClones(ctx,projectId).flatMap(location=>{let checkout=findCheckout(location.root);return checkout?.
commonDir===location.commonDir?{location,checkout}:[]});if(!clones.every(({location,checkout})=>location.remote!==void 0&&
location.seen===getConfigFingerprint(checkout)))for(let{checkout}of clones)await registerProject(ctx,checkout)}async function resolveCheckoutProject(ctx,checkout){
if(isWithin(checkout.commonDir,ctx.home))return;await refreshClones(ctx,findCheckoutLocation(ctx,checkout)?.id??"");let stored=findRegisteredProject(
ctx,checkout),location=findCheckoutLocation(ctx,checkout),hasSameInode=stored&&location?.inode===getInode(checkout.commonDir);
return ctx.readOnly||hasSameInode&&location.seen===getConfigFingerprint(checkout)&&statPath(location.root)?stored:hasSameInode?
registerProject(ctx,checkout).catch(()=>stored):registerProject(ctx,checkout)}init_registry();init_errors();init_files();function findAgentProject(ctx,agent){if(agent.project){let splitLocation=readLocations(
ctx).find(({splitFrom,root})=>splitFrom?.id===agent.project&&isWithin(agent.cwd,root));return findProjectById(ctx,splitLocation?.
id??agent.project)}let checkout=findCheckout(agent.cwd);return checkout&&findRegisteredProject(ctx,checkout)}function canAccessAllProjects(ctx){
let{actor}=ctx;if(actor.kind!=="session")return actor.kind==="person";let project=findAgentProject(ctx,actor);return project?
getProjectSettings(ctx,project).supervisor:!actor.project&&!findCheckout(actor.cwd)}async function findCurrentProject(ctx){let{actor}=ctx,checkout=actor.kind==="worker"?void 0:findCheckout(ctx.cwd),sessionCheckout=actor.
kind==="session"?findCheckout(actor.cwd):void 0,isSubmodule=sessionCheckout&&checkout&&isWithin((0,import_node_path11.dirname)(
checkout.commonDir),sessionCheckout.commonDir);return(checkout&&await resolveCheckoutProject(ctx,isSubmodule?sessionCheckout:
checkout))??(actor.kind==="person"?void 0:findAgentProject(ctx,actor))}var import_node_path12=require("node:path");init_repository();init_registry();init_home();init_errors();init_files();init_processes();var import_node_fs10=require("node:fs");init_dist();init_home();init_clock();init_files();init_heartbeat();init_processes();init_records();init_home();function getHeartbeatFile(ctx,{pid,
started}){return getStatePath(ctx,"heartbeats",encodeFileName(`${pid}-${started}`))}function isProcessAlive(ctx,id){return isInOtherNamespace(id)?hasRecentHeartbeat(getHeartbeatFile(ctx,id)):isRunning(id)}init_clock();init_files();init_processes();init_records();var IDLE_TIMEOUT_MS=30*6e4,AgentSchema=object({key:string(),kind:picklist(
["session","worker"]),pid:number(),started:string(),since:number(),cwd:string(),project:optional(string()),run:optional(
string()),order:optional(string()),backgroundId:optional(string())});function resolveSessionKey(ctx,pid){let key=`s${pid}`,
qualifiedKey=`${key}-${getNamespaceSuffix().slice(1)||"host"}`;if(statPath(getAgentPath(ctx,qualifiedKey)))return qualifiedKey;
let agent=readAgent(ctx,key);return agent&&isInOtherNamespace(agent)&&identifyProcess(pid).started?qualifiedKey:key}function getWorkerKey(run){
return`run-${encodeFileName(run)}`}function getAgentPath(ctx,key,...path){return getStatePath(ctx,"sessions",key,...path)}
function readAgent(ctx,key){return readRecord(getAgentPath(ctx,key,"agent.json"),AgentSchema,ignoreInvalid)}function writeAgent(ctx,agent,now){
ensureHome(ctx),writeRecord(getAgentPath(ctx,agent.key,"agent.json"),agent,{durable:!1}),touchAgent(ctx,agent.key,now)}function touchAgent(ctx,key,now){
(0,import_node_fs10.utimesSync)(getAgentPath(ctx,key,"agent.json"),now/1e3,now/1e3)}function getLastActiveTime(ctx,key){
return statPath(getAgentPath(ctx,key,"agent.json"))?.mtimeMs??0}function listAgentKeys(ctx){return listDirectory(getStatePath(
ctx,"sessions"))}function isAgentRunning(ctx,agent){return agent.kind==="session"&&isInOtherNamespace(agent)?!isIdle(ctx,
agent,Date.now()):isProcessAlive(ctx,agent)}function listRunningAgents(ctx){return listAgentKeys(ctx).flatMap(key=>readAgent(
ctx,key)??[]).filter(agent=>isAgentRunning(ctx,agent))}function isIdle(ctx,agent,now){return agent.kind==="session"&&now-
getLastActiveTime(ctx,agent.key)>=IDLE_TIMEOUT_MS}function findActiveAgent(ctx,key,now){let agent=readAgent(ctx,key);return agent&&
!isIdle(ctx,agent,now)&&isAgentRunning(ctx,agent)?agent:void 0}var USER_ACTOR={kind:"person",key:"person"};function createSessionAgent(ctx,cwd){let pid=Number(ctx.env.CLAUDE_PID)||process.
ppid,checkout=findCheckout(cwd),project=checkout&&findCheckoutLocation(ctx,checkout)?.id;return{key:resolveSessionKey(ctx,
pid),kind:"session",...identifyProcess(pid),since:ctx.now(),cwd,project}}function findActor(ctx,inHook){let{MITHRA_RUN,CLAUDE_PID,
CLAUDE_PROJECT_DIR}=ctx.env;if(MITHRA_RUN){let worker=readAgent(ctx,getWorkerKey(MITHRA_RUN));if(worker)return worker;throw new MithraError(
`Run ${MITHRA_RUN} has ended, so its worker is no longer authorized.`)}if(CLAUDE_PID||inHook)return readAgent(ctx,resolveSessionKey(
ctx,Number(CLAUDE_PID)||process.ppid))??createSessionAgent(ctx,resolveRealPath(CLAUDE_PROJECT_DIR??ctx.cwd));if(!listAgentKeys(
ctx).length)return USER_ACTOR;let ancestorPids=listAncestorPids();return listRunningAgents(ctx).find(agent=>!isInOtherNamespace(
agent)&&ancestorPids.includes(agent.pid))??USER_ACTOR}function followSessionRoot(ctx,rootDirectory){let{actor}=ctx;if(actor.
kind!=="session"||!rootDirectory||rootDirectory===actor.cwd)return ctx;let cwd=resolveRealPath(rootDirectory),checkout=findCheckout(
cwd);if(!statPath(cwd)||checkout&&checkout.gitDir!==checkout.commonDir||checkout?.commonDir===findCheckout(actor.cwd)?.commonDir)
return ctx;let movedSession={...actor,cwd,project:checkout&&findCheckoutLocation(ctx,checkout)?.id};return writeAgent(ctx,
movedSession,getLastActiveTime(ctx,actor.key)||ctx.now()),{...ctx,actor:movedSession}}function createContext({cwd=process.
cwd(),env=process.env,inHook=!1,actor,readOnly}={}){let{home,userHome}=getHomeDirectories(env),baseContext={home:resolveRealPath(
home),userHome,pluginRoot:(0,import_node_path12.dirname)(__dirname),cwd,env,readOnly,now:Date.now,events:[]};return{...baseContext,
actor:actor??findActor(baseContext,inHook)}}init_cache();init_text();var STATUSES=["proposed","approved","review","incomplete","done","dropped"],ARTS=["autonomous","dialogue","decision"],ORIGINS=[
"person","session","worker","goal","merge","import","mail","inbox"];function isClosed({status}){return status==="done"||
status==="dropped"}function isUntrusted({origin}){return origin==="mail"||origin==="inbox"}function isBlockedByRun({status,
art,reason}){return status==="approved"&&art==="dialogue"&&reason!==void 0}function listOpenQuestions(order){return order.
questions.filter(({answer})=>answer===void 0)}function parseLanded(value=""){let[,commit,branch,machine,fingerprints]=/^([\da-f]{7,64}) on (\S+)(?: at (\S+)(?: \((.+)\))?)?$/.
exec(value)??[];return commit&&branch?{commit,branch,machine,fingerprints:fingerprints?.split(" ")}:void 0}function normalizeId(id){return id.toLowerCase()}function compareText(a="~",b="~"){return a<b?-1:a>b?1:0}function compareOrders(a,b){
return a.priority-b.priority||compareText(a.due,b.due)||compareText(a.created,b.created)}var import_node_path13=require("node:path");init_cache();init_errors();init_files();init_errors();function findBlockingGoal({unlanded},order,id){return unlanded.find(piece=>piece.goal!==order.goal&&[piece.id,piece.epic].
includes(normalizeId(id)))?.goal}function listDependencies(queue,order){let inherited=order.epic?queue.get(order.epic)?.
after??[]:[];return[...order.after,...inherited].filter(id=>queue.statusOf(id)!=="done"||findBlockingGoal(queue,order,id))}
function listPrerequisites(queue,order){return[...listDependencies(queue,order).flatMap(id=>queue.get(id)??[]),...queue.
childrenOf(order.id)]}function findCycles(queue,starts,maxLength=1/0){let cycles=[],pathIndexes=new Map;for(let start of starts){
let path=pathIndexes.has(start)?[]:[{order:start,next:listPrerequisites(queue,start)}];for(let step=path.at(-1);step;step=
path.at(-1)){let next=step.next.pop();pathIndexes.set(step.order,next?path.length-1:-1);let pathIndex=next&&pathIndexes.
get(next);next?pathIndex===void 0?path.push({order:next,next:listPrerequisites(queue,next)}):pathIndex>=0&&cycles.push(path.
slice(pathIndex,pathIndex+maxLength).map(({order})=>order)):path.pop()}}return cycles}var MAX_LISTED_ORDERS=8;function formatChain(orders){
return orders.slice(0,MAX_LISTED_ORDERS).map(({id})=>id).join(" \u2192 ")}function listDependencyProblems(queue){let linked=queue.
orders.filter(({after,epic})=>after.length||epic),unknown=linked.flatMap(({id,line,after,epic})=>[...after,...epic?[epic]:
[]].filter(other=>!queue.statusOf(other)).map(other=>({line,message:`${id}: there is no order ${other}`}))),cycleProblems=findCycles(
queue,linked,MAX_LISTED_ORDERS).map(cycle=>{let first=cycle[0];return{line:first.line,message:`${first.id}: these orders\
 wait for each other: ${formatChain([...cycle,first])}`}});return[...unknown,...cycleProblems]}init_clock();init_globs();init_clock();var WEEKDAYS=["monday","tuesday","wednesday","thursday","friday","saturday","sunday"];var MAX_START_LENGTH=100,TIME_SUFFIX=/(?:^|(?<=\d)T|,? (?:at )?)(\d\d?)(?::(\d\d)(?::(\d\d)(?:\.\d+)?)? ?([ap]m)?| ?([ap]m))$/i,
ZONE_SUFFIX=/ ([a-z]+\/[\w/+-]+|UTC|GMT)$|(?<=:\d\d|\.\d{3}) ?(Z|[+-]\d\d:?\d\d)$/i;function parseWeekday(text){let name=text.
toLowerCase().replace(/(?<=day)s$/,"");return WEEKDAYS.findIndex(weekday=>name.length>=3&&weekday.startsWith(name))+1||void 0}
function formatWeekday(weekday){return WEEKDAYS[weekday-1]}function getZonedTime(now,zone=Temporal.Now.timeZoneId()){return Temporal.Instant.fromEpochMilliseconds(Math.floor(now)).
toZonedDateTimeISO(zone)}function splitStart(text){if(text.length>MAX_START_LENGTH)return;let zoneMatch=ZONE_SUFFIX.exec(
text),rawZone=(zoneMatch?.[1]??zoneMatch?.[2])?.replace(/^z$/i,"UTC"),dateAndTime=text.slice(0,zoneMatch?.index),timeMatch=TIME_SUFFIX.
exec(dateAndTime),[,rawHour,minute=0,second=0,meridiemAfterMinute,meridiem=meridiemAfterMinute]=timeMatch??[];if(meridiem&&
Number(rawHour)>12)return;let hour=meridiem?Number(rawHour)%12+(/p/i.test(meridiem)?12:0):Number(rawHour);try{let time2=timeMatch?
new Temporal.PlainTime(hour,Number(minute),Number(second)).toString():void 0,zone=rawZone&&getZonedTime(0,rawZone).timeZoneId;
return{date:dateAndTime.slice(0,timeMatch?.index),time:time2?.replace(/:00$/,""),zone}}catch(error){if(error instanceof RangeError)
return;throw error}}function parseStart(text){let parts=splitStart(text),date2=parts&&parseDate(parts.date);return date2&&
!/[t ]\d\d?[:.h]|^\d{4}\S+[t ]/i.test(parts.date)?{...parts,date:date2}:void 0}function formatStart({date:date2,time:time2,
zone}){return[date2,time2??(zone&&"00:00"),zone].filter(Boolean).join(" ")}function getStartMs({date:date2,time:time2="0\
0:00",zone=Temporal.Now.timeZoneId()}){return Temporal.PlainDateTime.from(`${date2}T${time2}`).toZonedDateTime(zone).epochMilliseconds}
function getOrderStartMs({start}){let parsed=start&&parseStart(start);return parsed?getStartMs(parsed):0}function parseRepeat(text){let period=text.toLowerCase().replace(/^every /,"");if(/^(daily|day)$/.test(period))return{unit:"\
days",dayCount:1};if(/^week(ly)?$/.test(period))return{unit:"days",dayCount:7};let[,count,unit]=/^([1-9]\d{0,2}) ?(d|days?|w|weeks?)$/.
exec(period)??[];if(unit)return{unit:"days",dayCount:Number(count)*(unit.startsWith("w")?7:1)};let monthly=/^month(?:ly)?(?: \(day (29|30|31)\))?$/.
exec(period);if(monthly)return{unit:"month",dayOfMonth:Number(monthly[1])||void 0};let weekday=parseWeekday(period);return weekday?
{unit:"weekday",weekday}:void 0}function formatRepeat(recurrence){if(recurrence.unit==="weekday")return formatWeekday(recurrence.
weekday);if(recurrence.unit==="month")return recurrence.dayOfMonth?`monthly (day ${recurrence.dayOfMonth})`:"monthly";let{
dayCount}=recurrence;return dayCount===1?"daily":dayCount===7?"weekly":dayCount%7?`${dayCount}d`:`${dayCount/7}w`}function stripDecoration(value){return value.replace(/^["'`*_\u201c\u201e]+/,"").replace(/(?<!["'`*_\u201d\u201c.])["'`*_\u201d\u201c.]+$/,
"")}function createEnumParser(values){return{read:value=>values.find(candidate=>candidate===value)??values.find(candidate=>candidate===
stripDecoration(value).toLowerCase()),expects:`one of ${values.join(", ")}`}}var PRIORITY_WORDS=["p0|0|now|urgent|critic\
al|highest","high","medium|normal","low|lowest|some ?day"];function parsePriority(value){if(/^[1-4]$/.test(value))return Number(
value);let word=stripDecoration(value.replace(/ \([^()]*\)$/,""));return PRIORITY_WORDS.findIndex((words,index)=>new RegExp(
`^(p? ?${index+1}(\\.0)?|${words})$`,"i").test(word))+1||void 0}function parseTimestamp(value){if(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/.
test(value))return value;let[,day=stripDecoration(value),time2="00:00",zone="Z"]=stripDecoration(value).match(/^(.+?)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?(?:UTC)?$/i)??
[],parsed=Date.parse(`${parseDate(day)}T${time2}${zone.toUpperCase()}`);return Number.isNaN(parsed)?void 0:formatTimestamp(
parsed)}function isEmptyValue(value){return/^(|-|\u2013|\u2014|none|n\/a|null|\[\])$/i.test(value)}function parseItems(value){
return splitList(value.replace(/^\[([^[\]]*)\]$/,"$1")).map(item=>item.replace(/^(["'`])(.*)\1$/,"$2"))}function parseId(value){
return stripDecoration(value).replace(/^(order\s+)?#?/i,"")}var textParser={read:value=>value,expects:"text"},idListParser={
read:value=>parseItems(value.replaceAll(";",",")).flatMap(id=>parseId(id).split(/\s+(?:and\s+)?#?/)),expects:"ids"},timestampParser={
read:parseTimestamp,expects:"a time such as 2027-01-04T09:12:40Z"},FIELD_PARSERS={title:textParser,status:createEnumParser(
STATUSES),art:createEnumParser(ARTS),priority:{read:parsePriority,expects:"1 (now) to 4 (some day)"},origin:createEnumParser(
ORIGINS),created:timestampParser,closed:timestampParser,due:{read:value=>parseDate(stripDecoration(value)),expects:"a da\
te such as 2027-01-31"},start:{read:value=>{let start=parseStart(stripDecoration(value));return start&&formatStart(start)},
expects:"a date or time such as 2027-01-31 or 2027-01-31 22:00"},repeat:{read:value=>{let recurrence=parseRepeat(stripDecoration(
value));return recurrence&&formatRepeat(recurrence)},expects:"daily, weekly, monthly, a weekday, or a number of days suc\
h as 3d"},files:{read:parseItems,expects:"globs"},after:idListParser,awaits:idListParser,epic:{read:parseId,expects:"an \
id"},goal:{read:value=>value.match(/^[\w-]+$/)?.[0],expects:"a goal's id; write other text below an empty line"},source:textParser,
zone:textParser,reason:textParser,landed:textParser,commits:textParser,pr:textParser,flags:textParser,count:{read:value=>/^\d+$/.
test(value)?Number(value):void 0,expects:"a number"},recommendation:textParser},STORED_KEYS={reason:"held",recommendation:"\
skip-recommendation"};function getFieldKey(name){return STORED_KEYS[name]??name}var FIELD_NAMES_BY_KEY=new Map([...Object.
keys(FIELD_PARSERS).map(name=>[getFieldKey(name),name]),["prio","priority"],["deadline","due"],["duedate","due"],["depen\
dson","after"],["blockedby","after"]]),PROSE_KEYS=["start","repeat"];function isProseValue(name,value){return PROSE_KEYS.
some(key=>key===name)&&!FIELD_PARSERS[name].read(value)}var FIELD_LINE=/^(\s{0,8}(?:[-*+\u2022]\s{1,8})?(\*\*|__|[*_`])?([^\s\d:\uff1a=*_`#>[\]<(\\"'|~-][^:\uff1a=*`/.,!?]{0,23}?)(\2)?\s{0,16}[:\uff1a=])(.*)$/s;
function parseFieldLine(line){let[,start,emphasis,rawKey,closingEmphasis,rest]=FIELD_LINE.exec(line)??[];if(start===void 0||
rawKey===void 0||rest===void 0)return;let key=rawKey.trim(),openEmphasis=emphasis&&!closingEmphasis?emphasis:"",inner=openEmphasis&&
rest.startsWith(openEmphasis)?rest.slice(openEmphasis.length):rest,trimmed=inner.trim(),value=openEmphasis&&inner===rest&&
trimmed.endsWith(openEmphasis)?trimmed.slice(0,-openEmphasis.length).trim():trimmed,keyName=FIELD_NAMES_BY_KEY.get(key)??
FIELD_NAMES_BY_KEY.get(key.toLowerCase().replace(/[\s_-]/g,"")),name=keyName&&!isProseValue(keyName,value)?keyName:void 0;
if(!name&&(/^[^\s*_`]/.test(rest)||key.split(" ").length>3))return;let index=line.length-inner.trimStart().length;return{
name,key,before:line.slice(0,index),value,after:line.slice(index+value.length)}}function listStructuralLines(text){let structuralLines=[];for(let match of text.matchAll(/^(\uFEFF?) {0,3}(#{1,6}(?!#)|`{3,}|~{3,}|<!--)([^\r\n]*)/gm)){
let[fullMatch,byteOrderMark="",marker="",rest=""]=match;match.index>0&&(byteOrderMark||!`\r
`.includes(text.charAt(match.index-1)))||marker.startsWith("`")&&rest.includes("`")||structuralLines.push({start:match.index+
byteOrderMark.length,end:match.index+fullMatch.length,marker,rest})}return structuralLines}function parseHeading(rest){let[
,id,title]=/^\s*(?:\*\*)?order(?![\w-])[\s:#*]*([^\s:*]*)[\s:*.\u2013\u2014-]*(.*)$/is.exec(rest)??[];return id===void 0?void 0:
{id:id.replace(/[.,]$/,""),title:(title??"").trim().replace(/\s#+$|\*\*$/,"")}}var DONE_WHEN=/^\s*done[ -]when:?\s*$/i,QUESTIONS=/^\s*questions:?\s*$/i;
function startsOrder(text,structuralLine){let heading=structuralLine.marker[0]==="#"&&parseHeading(structuralLine.rest);
if(!heading)return!1;if(structuralLine.marker==="##"&&structuralLine.rest.includes("ORDER"))return!0;let next=text.slice(
structuralLine.end,structuralLine.end+400).match(/[^\r\n]*\S[^\r\n]*/)?.[0]??"";return parseFieldLine(next)?.name!==void 0||
structuralLine.marker!=="#"&&/\d/.test(heading.id)}function listBlockEnds(text,structuralLines){let ends=structuralLines.
map(()=>-1),closers={"`":[],"~":[]},commentEnd=-1,searchedFrom=text.length;for(let index=structuralLines.length-1;index>=
0;index--){let structuralLine=structuralLines[index],stack=closers[structuralLine.marker[0]??""];if(structuralLine.marker===
"<!--"){let match=text.slice(structuralLine.start,searchedFrom).indexOf("-->");match>=0&&(commentEnd=structuralLine.start+
match+3),searchedFrom=structuralLine.start,ends[index]=commentEnd}else if(stack){if(ends[index]=stack.findLast(({marker})=>marker.
length>=structuralLine.marker.length)?.end??-1,structuralLine.rest.trim())continue;for(;stack.length&&stack.at(-1).marker.
length<=structuralLine.marker.length;)stack.pop();stack.push(structuralLine)}}return ends}function isIntentionallyClosed(text,structuralLines,ends,index){
let opener=structuralLines[index],end=ends[index],enclosedHeading,next=index+1;for(let structuralLine=structuralLines[next];structuralLine&&
structuralLine.end<end;structuralLine=structuralLines[++next]){if(enclosedHeading&&structuralLine.marker===opener.marker)
return!1;!enclosedHeading&&startsOrder(text,structuralLine)&&(enclosedHeading=structuralLine)}if(!enclosedHeading)return!0;
if(opener.marker==="<!--")return!text.slice(enclosedHeading.start,end).includes("<!--")&&/^ *([\r\n]|$)/.test(text.slice(
end,end+20));let isExample=(fence,heading)=>/^(\r\n?|\n)$/.test(text.slice(fence.end,heading.start));if(isExample(opener,
enclosedHeading))return!0;if(/^created: \S+Z\s/m.test(text.slice(enclosedHeading.end,end)))return!1;let openBlockEnd=0;for(let structuralLine=structuralLines[++next];structuralLine&&
!startsOrder(text,structuralLine);structuralLine=structuralLines[++next])if(!(structuralLine.start<openBlockEnd||!/[`~]/.
test(structuralLine.marker))&&(openBlockEnd=ends[next],openBlockEnd<0))return!1;let following=structuralLines[next];if(!following||
openBlockEnd<following.start)return!0;let last=structuralLines[next-1];return(last.rest.trim()!==""||/(\r?\n){2}$|(```|~~~)\s+$/.
test(text.slice(Math.max(last.start-6,0),last.start)))&&isExample(last,following)}function countLines(text){let end=text.
includes(`
`)?`
`:"\r",count=0;for(let index=text.indexOf(end);index>=0;index=text.indexOf(end,index+1))count++;return count}function scanDocument(text){
let structuralLines=listStructuralLines(text),ends=listBlockEnds(text,structuralLines),segments=[],problems=[],line=1,countedOffset=0,
getLineNumber=offset=>(line+=countLines(text.slice(countedOffset,offset)),countedOffset=offset,line),segment={start:0,line:1,
level:0},startSegment=(start,level)=>{start>segment.start&&segments.push({text:text.slice(segment.start,start),line:segment.
line,isOrder:segment.level>0}),segment={start,line:getLineNumber(start),level}},rejectedUpTo=new Map,isClosed2=index=>{let key=`${structuralLines[index]?.
marker}${ends[index]}`;if(ends[index]<0||index+1<(rejectedUpTo.get(key)??0))return!1;if(isIntentionallyClosed(text,structuralLines,
ends,index))return!0;let next=index+1;for(;next<structuralLines.length&&!startsOrder(text,structuralLines[next]);)next++;
return rejectedUpTo.set(key,next),!1},skipTo=0;return structuralLines.forEach((structuralLine,index)=>{structuralLine.start<
skipTo||(structuralLine.marker[0]!=="#"?isClosed2(index)?skipTo=ends[index]:problems.push({code:"unclosed-block",line:getLineNumber(
structuralLine.start),message:`this ${structuralLine.marker==="<!--"?"comment":"code fence"} is never closed`}):startsOrder(
text,structuralLine)?startSegment(structuralLine.start,structuralLine.marker.length):structuralLine.marker.length<=segment.
level&&/^\s/.test(structuralLine.rest)&&!DONE_WHEN.test(structuralLine.rest)&&!QUESTIONS.test(structuralLine.rest)&&startSegment(
structuralLine.start,0))}),startSegment(text.length,0),{segments,problems}}function isStructural(line){return/^ {0,3}(#|```|~~~|<!--)/.test(line)||parseFieldLine(line)!==void 0}function mapLines(text,transform){
return text.split(`
`).map(transform).join(`
`)}function isEscaped(line){return line.startsWith("\\")&&isStructural(line.replace(/^\\+/,""))}function normalizeText(text){
let cleaned=text.replace(/\r\n?/g,`
`).replace(/[\0\uFEFF]/g,""),first=cleaned.search(/\S/);return first<0?"":cleaned.slice(cleaned.lastIndexOf(`
`,first)+1).trimEnd()}function unescapeText(text){return text.includes("\\")?mapLines(text,line=>isEscaped(line)?line.slice(1):line):text}var BULLET=/^\s*(?:[-*+\u2022]|\d+[.)])\s+/;function parseFieldParagraph(lines,start){let fields=[];for(let index=start;index<
lines.length;index++){let line=lines[index],field=parseFieldLine(line),list=fields.at(-1),acceptsItems=(list?.name==="fi\
les"||list?.name==="after")&&(!list.value||list.to>list.from+1);if(list&&acceptsItems&&!field?.name&&BULLET.test(line)){
let item=line.replace(BULLET,"").trim();list.value+=list.value&&item?`, ${item}`:item,list.to=index+1}else if(field&&!DONE_WHEN.
test(field.key)){let{name,key,value,before,after}=field;fields.push({name,key,value,before,after,from:index,to:index+1})}else
break}return fields}var METADATA_FIELDS=["goal","source","zone","reason","landed","commits","pr","flags","count","recomm\
endation"];function isFieldParagraphMarker({name,value}){return name!==void 0&&!(METADATA_FIELDS.includes(name)&&/\s/.test(
value))}function findFields(lines){let fields=[];for(let index=1;;){for(;index<lines.length&&!lines[index]?.trim();)index++;
let paragraph=parseFieldParagraph(lines,index);if(!paragraph.some(isFieldParagraphMarker)||fields.some(({name})=>name&&paragraph.
some(field=>field.name===name)))return fields;fields.push(...paragraph),index=paragraph.at(-1)?.to}}function parseSection(lines,from){
let to=from+1;for(let index=to;index<lines.length&&/^(\s|$|[-*+\u2022]\s|\d+[.)]\s)/.test(lines[index])&&!/^\s*(```|~~~|<!--|#)/.
test(lines[index]);index++)lines[index]?.trim()&&(to=index+1);return{from,to}}function findSections(lines,bodyFrom){let sections={},
body=lines.slice(bodyFrom).join(`
`);if(!/done[ -]when|questions/i.test(body))return sections;let structuralLines=listStructuralLines(body),ends=new Map(listBlockEnds(
body,structuralLines).map((end,index)=>[structuralLines[index]?.start,end]));for(let index=bodyFrom,offset=0,fencedTo=0;index<
lines.length;offset+=lines[index++].length+1){if(offset<fencedTo)continue;fencedTo=ends.get(offset)??0;let line=lines[index];
line.length>40||(DONE_WHEN.test(line.replace(/^ {0,3}#+|\*\*/g,""))?sections.doneWhen??=parseSection(lines,index):/^ {0,3}#/.
test(line)&&QUESTIONS.test(line.replace(/^ {0,3}#+/,""))&&(sections.questions??=parseSection(lines,index)))}return sections}
function parseLayout(text){let lines=text.includes("\r")?text.split(/\r\n?|\n/):text.split(`
`),fields=findFields(lines),bodyFrom=fields.at(-1)?.to??1;return{lines,fields,bodyFrom,...findSections(lines,bodyFrom)}}
function getItemText(line){return line.replace(BULLET,"").replace(/^\[[ xX]?\]\s*/,"").trim()}function getSectionLines({
lines},section){return section?lines.slice(section.from+1,section.to):[]}function readDoneWhen(layout){let bullets=getSectionLines(
layout,layout.doneWhen).filter(line=>BULLET.test(line)),indent=bullets[0]?.search(/\S/)??0;return bullets.filter(line=>line.
search(/\S/)<=indent).map(getItemText).filter(Boolean)}function parseQuestions(layout){let questions=[];return getSectionLines(
layout,layout.questions).forEach((line,index)=>{if(!line.trim())return;let[,key,value=""]=/^\**(q|question|recommended|option|a|answer)\**\s*:(?:\*\*(?=\s))?\s*(.*)$/is.
exec(getItemText(line))??[],kind=key?.[0]?.toLowerCase()??(/^\S/.test(line)?"q":"");kind==="q"&&questions.push({question:{
question:key?value:getItemText(line),options:[]},to:0});let last=questions.at(-1);last&&(last.to=layout.questions.from+index+
2,kind==="r"&&(last.question.recommend=value),kind==="o"&&last.question.options.push(value),kind==="a"&&value&&(last.question.
answer=value))}),questions}var INVALID_FIELD_FALLBACKS={origin:"mail"},SCHEDULING_FIELDS=["status","art","priority","ori\
gin","after","start"];function readFields(order,layout,reportProblem){let initial={...order},seen=new Map;for(let{name,key,
value,from}of layout.fields){if(!name){order.extra??={},order.extra[key]=value;continue}let isDuplicate=seen.has(name)&&
seen.get(name)!==value;if(seen.set(name,value),!isDuplicate&&(name==="title"?!value:isEmptyValue(value)))continue;let parsed=isDuplicate?
void 0:FIELD_PARSERS[name].read(value);if(order[name]=parsed??INVALID_FIELD_FALLBACKS[name]??initial[name],parsed!==void 0)
continue;let message=isDuplicate?"is given twice":`"${value.slice(0,40)}" must be ${FIELD_PARSERS[name].expects}`;reportProblem(
from,`${name} ${message}${SCHEDULING_FIELDS.includes(name)&&name!=="after"&&name!=="start"?`; read as ${order[name]}`:""}`),
isDuplicate&&(order.doubt=`its ${name} is given twice`)}for(let name of PROSE_KEYS){let invalid=!order[name]&&layout.fields.
find(field=>!field.name&&field.key.toLowerCase()===name);if(!invalid||isEmptyValue(invalid.value))continue;let{expects}=FIELD_PARSERS[name];
reportProblem(invalid.from,`${name} "${invalid.value.slice(0,40)}" must be ${expects}; correct it or rename the field`),
name==="start"&&(order.doubt="its start is not a valid date or time")}if(!(seen.has("created")&&seen.has("status")&&seen.
has("origin")))for(let index=layout.bodyFrom;index<layout.lines.length&&!/^ {0,3}(```|~~~)/.test(layout.lines[index]);index++){
let{name}=parseFieldLine(layout.lines[index])??{};!name||seen.has(name)||!SCHEDULING_FIELDS.includes(name)||(reportProblem(
index,`${name} is below the body text, where it is not parsed; move it directly under the heading`),order.doubt=`its ${name}\
 is below the body text`)}}function parseOrderBlock(text,line,problems){let layout=parseLayout(text),{id="",title=""}=parseHeading(
layout.lines[0]?.replace(/^ *#+/,"")??"")??{},order={id,title,status:"proposed",art:"dialogue",priority:3,origin:"person",
files:[],after:[],body:unescapeText(normalizeText(layout.lines.slice(layout.bodyFrom).join(`
`))),doneWhen:layout.doneWhen?readDoneWhen(layout):[],questions:layout.questions?parseQuestions(layout).map(({question})=>question):
[],line};return readFields(order,layout,(index,message)=>problems.push({line:line+index,message:`${id||"order"}: ${message}`})),
order.title||=order.body.split(`
`,1)[0]?.replace(/^\s*#+\s/,"").trim()||Object.entries(order.extra??{})[0]?.join(": ")||"",id||(problems.push({line,message:"\
this order has no id; write any word after ORDER"}),order.doubt="it has no id"),order}init_text();function parseOrders(text){let{segments,problems}=scanDocument(text),parts=segments.map(({text:text2,line,isOrder})=>isOrder?
{text:text2,order:parseOrderBlock(text2,line,problems)}:{text:text2}),orders=parts.flatMap(({order})=>order??[]),firstOrdersById=new Map;
for(let order of orders){let first=firstOrdersById.get(normalizeId(order.id));first?order.id&&(problems.push({line:order.
line,message:`${order.id}: this id is also used at line ${first.line}; change one of them`}),first.doubt=order.doubt=`it\
s id is used twice, at lines ${first.line} and ${order.line}`):firstOrdersById.set(normalizeId(order.id),order)}return{parts,
orders,problems}}function getOrdersPath(project){return(0,import_node_path13.join)(project.folder,"ORDERS.md")}function getArchivePath(project){
return(0,import_node_path13.join)(project.folder,"ARCHIVE.md")}function readOrdersFile(file){return memoizeByFiles("orde\
rs",[file],()=>parseOrders(readText(file)??""))}function buildOutline({parts,orders,problems}){return{orders,problems,lengths:parts.
map(({text,order})=>order?text.length:-text.length)}}function readOutline(ctx,project,computeOutline){let file=getOrdersPath(
project);return cacheByFiles(ctx,"outline",[file],()=>computeOutline?.()??buildOutline(readOrdersFile(file)))}function toIndexEntry({id,status,epic,source,goal,landed}){let landing=parseLanded(landed),commit=status==="done"&&landing?.
branch.startsWith("mithra/goal-")&&landing.commit,onGoal=goal&&commit?{goal,commit}:void 0;return[normalizeId(id),{status:status===
"done"?"done":"dropped",epic,source,onGoal}]}function readArchiveIndex(ctx,project,compute){let file=getArchivePath(project);
return cacheByFiles(ctx,"archive",[file],compute??(()=>readOrdersFile(file).orders.map(toIndexEntry)))}function createQueue(project,fileOrders,archive,parseProblems=[],now=Date.
now){let problems=[...parseProblems],ordersById=new Map,openOrders=[];for(let order of fileOrders){let key=normalizeId(order.
id);if(isClosed(order)){ordersById.has(key)||ordersById.set(key,order);continue}let isArchived=archive.has(key);isArchived&&
problems.push({line:order.line,message:`${order.id}: this id is closed in ARCHIVE.md; close it again, reopen it, or give\
 it a new id`}),openOrders.push(isArchived?{...order,doubt:"its id is closed in ARCHIVE.md"}:order),ordersById.set(key,openOrders[openOrders.
length-1])}openOrders.sort(compareOrders);let children=Map.groupBy(openOrders.filter(({epic})=>epic),({epic=""})=>normalizeId(
epic)),unlanded=[];for(let[id,{epic,onGoal}]of archive)onGoal&&unlanded.push({id,epic,...onGoal});let epicsWithClosedOrders,
queue={project,file:getOrdersPath(project),orders:openOrders,problems,unlanded,now,get:id=>[ordersById.get(normalizeId(id))].
find(order=>order&&!isClosed(order)),statusOf:id=>(ordersById.get(normalizeId(id))??archive.get(normalizeId(id)))?.status,
childrenOf:id=>children.get(normalizeId(id))??[],hadChildren(id){return epicsWithClosedOrders??=new Set([...archive.values(),
...fileOrders.filter(isClosed)].map(({epic=""})=>normalizeId(epic))),epicsWithClosedOrders.has(normalizeId(id))}};return queue.
problems=[...problems,...listDependencyProblems(queue)].sort((a,b)=>a.line-b.line),queue}function readQueue(ctx,project){
return{...memoizeByFiles("queue",[getOrdersPath(project),getArchivePath(project)],()=>{let fileOrders=[];try{let{orders,
problems}=readOutline(ctx,project);return fileOrders=orders,createQueue(project,orders,new Map(readArchiveIndex(ctx,project)),
problems)}catch(error){let ambiguousOrders=fileOrders.map(order=>({...order,doubt:"ARCHIVE.md can't be read"}));return createQueue(
project,ambiguousOrders,new Map,[{line:1,message:getErrorMessage(error)}])}}),now:ctx.now}}function listClosedOrders(project){
let manuallyClosed=readOrdersFile(getOrdersPath(project)).orders.filter(isClosed);return[...readOrdersFile(getArchivePath(
project)).orders,...manuallyClosed].reverse()}function describeUnmetDependency(queue,order){let[id]=listDependencies(queue,order);if(id===void 0)return order.awaits?.[0]&&
`${order.awaits[0]} in another project`;let goal=findBlockingGoal(queue,order,id);if(goal)return`${id}, whose goal has n\
ot landed (mithra land ${goal})`;let status=queue.statusOf(id);return status?status==="dropped"?`${id}, which was droppe\
d`:id:`${id}, which doesn't exist`}function findOrderBlocker(queue,order){if(order.doubt)return{code:"ambiguous-text",message:order.
doubt};if(queue.childrenOf(order.id).length)return{code:"epic",message:"it is an epic, and closes with its orders"};if(listOpenQuestions(
order).length)return{code:"open-question",message:"it waits for an answer"};let dependency=describeUnmetDependency(queue,
order);if(dependency)return{code:"dependency",message:`it waits for ${dependency}`};let delayed=[order,order.epic?queue.
get(order.epic):void 0].find(candidate=>candidate?.start&&getOrderStartMs(candidate)>queue.now());return delayed&&{code:"\
before-start",message:`it starts at ${delayed.start}`}}function isScheduled(order,now){return!isClosed(order)&&(order.repeat!==
void 0||getOrderStartMs(order)>now)}function findRunBlocker(order,{queue,claimed,attempts=0,maxAttempts=1/0}){if(isUntrusted(
order))return{code:"untrusted-origin",message:`it came by ${order.origin}, and such an order never runs unattended`};if(order.
status==="review")return{code:"in-review",message:"it is in review"};if(order.status!=="approved")return{code:"not-appro\
ved",message:`it is ${order.status}`};if(order.art!=="autonomous")return{code:"not-autonomous",message:`it is a ${order.
art} order`};if(order.zone==="red")return{code:"red-zone",message:"it is a red piece of a goal, which no worker gets"};let blocker=findOrderBlocker(
queue,order);if(blocker)return blocker;if(order.origin!=="import"&&queue.hadChildren(order.id))return{code:"completed-ep\
ic",message:`it is an epic whose orders are closed (mithra done ${order.id})`};if(claimed)return{code:"claimed",message:claimed};
if(attempts>=maxAttempts)return{code:"attempts-exhausted",message:`it has used its ${maxAttempts} attempts`}}var MAX_SUMMARY_ORDERS=12;function toOrderLine(queue,order){let{id,title,status,art,priority,origin,due,repeat,created,epic,
reason,flags}=order,blocker=findOrderBlocker(queue,order);return{id,title:truncateText(title,200),status,art,priority,origin,
due,repeat,created,epic,reason,flags,blocked:blocker?.message,blockerCode:blocker?.code}}function buildSummary(queue){let{
orders,problems}=queue,countOrders=predicate=>orders.filter(predicate).length,toTopLines=subset=>subset.slice(0,MAX_SUMMARY_ORDERS).
map(order=>toOrderLine(queue,order)),ordersByDueDate=orders.filter(({due})=>due).sort((a,b)=>Date.parse(a.due??"")-Date.
parse(b.due??"")),pieces=orders.filter(({id,goal})=>goal&&!queue.childrenOf(id).length),now=queue.now(),startTimes=orders.
map(getOrderStartMs).sort((a,b)=>a-b),dueOn={};for(let{due=""}of ordersByDueDate)dueOn[due]=(dueOn[due]??0)+1;return{open:orders.
length,runnable:countOrders(order=>!findRunBlocker(order,{queue})),beforeStart:countOrders(order=>findRunBlocker(order,{
queue})?.code==="before-start"),urgent:countOrders(({priority})=>priority===1),waiting:{review:countOrders(({status})=>status===
"review"),incomplete:countOrders(({status})=>status==="incomplete"),blocked:countOrders(isBlockedByRun),questions:orders.
flatMap(listOpenQuestions).length,decisions:countOrders(({art})=>art==="decision"),toApprove:countOrders(({status,art})=>status===
"proposed"&&art==="autonomous")},top:toTopLines(orders),returned:toTopLines(orders.filter(order=>order.status==="review"||
order.status==="incomplete"||isBlockedByRun(order))),due:toTopLines(ordersByDueDate),dueOn,goals:[...new Set([...pieces,
...queue.unlanded].flatMap(({goal})=>goal??[]))],problems:problems.length,firstProblem:problems[0],hasScheduledOrders:orders.
some(order=>isScheduled(order,now)),validFrom:startTimes.findLast(time2=>time2<=now)??0,validUntil:startTimes.find(time2=>time2>
now)??Number.MAX_SAFE_INTEGER}}function getQueueSummary(ctx,project){return cacheByFiles(ctx,"summary",[getOrdersPath(project),
getArchivePath(project)],()=>buildSummary(readQueue(ctx,project)),({validFrom,validUntil})=>validFrom<=ctx.now()&&ctx.now()<
validUntil)}function countDueOrders({dueOn},day){return Object.entries(dueOn).reduce((sum,[due,orderCount])=>due<=day?sum+orderCount:
sum,0)}init_errors();init_text();init_settings();init_text();function formatTitle(order,length=100){let title=truncateText(collapseWhitespace(order.title),length)||"(no title)";return isUntrusted(
order)?`[untrusted ${order.origin}] ${JSON.stringify(title)}`:title}function formatBlockerLabel({blocked,blockerCode}){return blockerCode==="epic"?"epic":blocked?.replace(/^it /,"")}function formatOrderLine(order,claimLabel){
let state=formatBlockerLabel(order),reason=order.reason&&truncateText(collapseWhitespace(order.reason),120),remarks=[order.
due&&`due ${order.due}`,order.repeat&&`repeat ${order.repeat}`,order.epic&&`in ${order.epic}`,state,reason,claimLabel].filter(
Boolean);return`${order.id||"(no id)"} P${order.priority} ${order.status} ${order.art}: ${formatTitle(order)}${remarks.length?
` (${remarks.join("; ")})`:""}`}init_registry();init_clock();init_errors();init_text();var import_node_path14=require("node:path");init_dist();init_repository();init_home();init_clock();init_files();init_globs();init_records();var ClaimSchema=object({project:string(),
order:string(),epic:optional(string()),files:array(string()),siblings:optional(array(object({order:string(),files:array(
string())}))),holder:string(),since:number(),checkout:optional(string()),branch:optional(string()),remote:optional(object(
{machine:string(),who:string(),expires:number()}))});function getClaimPath(ctx,{project,order,holder}){return getStatePath(
ctx,"claims",project,`${encodeFileName(`${order.toLowerCase()}.${holder}`)}.json`)}function writeClaim(ctx,claim2){writeRecord(
getClaimPath(ctx,claim2),claim2,{durable:!1})}function deleteClaim(ctx,claim2){removePath(getClaimPath(ctx,claim2))}function inferClaim(project,file){
let[,order,holder]=(0,import_node_path14.basename)(file).match(/^(.+)\.([^.]+)\.json$/)??[];return order&&holder?{project,
order,holder,files:["**"],since:statPath(file)?.mtimeMs??0}:void 0}function listStoredClaims(ctx,project){return(project?
[project]:listDirectory(getStatePath(ctx,"claims"))).flatMap(id=>readRecords(getStatePath(ctx,"claims",id),ClaimSchema,({
file})=>inferClaim(id,file)))}function getHolderActiveTime(ctx,{holder,since,checkout}){if(holder!=="person")return getLastActiveTime(
ctx,holder);let gitDir=checkout&&findCheckout(checkout)?.gitDir;return Math.max(since,gitDir&&statPath(`${gitDir}/index`)?.
mtimeMs||0)}function isClaimActive(ctx,claim2){return claim2.remote?claim2.remote.expires>ctx.now():claim2.holder==="per\
son"?ctx.now()-getHolderActiveTime(ctx,claim2)<IDLE_TIMEOUT_MS:!!findActiveAgent(ctx,claim2.holder,ctx.now())}function listActiveClaims(ctx,project){
return listStoredClaims(ctx,project).filter(claim2=>isClaimActive(ctx,claim2))}function listAgentClaims(ctx,key){return listStoredClaims(
ctx).filter(({holder})=>holder===key)}function findOrderClaim(claims,order){return claims.find(claim2=>claim2.order.toLowerCase()===
order.toLowerCase())}function revokeClaim(ctx,claim2,reason){let notice=`This session has lost ${claim2.order}: ${reason}\
. Claim it again before you continue: mithra claim ${claim2.order}`;readAgent(ctx,claim2.holder)&&writeRecord(getAgentPath(
ctx,claim2.holder,"lost",`${encodeFileName(claim2.order)}.json`),notice),deleteClaim(ctx,claim2)}var EXPIRED_CLAIM_REASON=`\
its claim expired after ${IDLE_TIMEOUT_MS/6e4} idle minutes`;function describeAgent(ctx,key){let agent=readAgent(ctx,key);return agent?agent.kind==="worker"?`a worker (run ${agent.run}\
)`:key===ctx.actor.key?"this session":`session ${key} (pid ${agent.pid}, active ${formatTimeAgo(getLastActiveTime(ctx,key),
ctx.now())})`:key==="person"?"the user":key}function describeHolder(ctx,claim2){return claim2.remote?`${claim2.remote.who}\
 on ${claim2.remote.machine}`:describeAgent(ctx,claim2.holder)}function findClaimBlocker(ctx,claims,order,key){let otherClaims=claims.filter(({holder})=>holder!==key||holder==="person"),
orderClaim=findOrderClaim(otherClaims,order.id);if(orderClaim)return`it is claimed by ${describeHolder(ctx,orderClaim)}`;
for(let claim2 of otherClaims){let glob=order.files.find(orderGlob=>claim2.files.some(claimedGlob=>doGlobsOverlap(orderGlob,
claimedGlob)));if(glob)return`${glob} is claimed for ${claim2.order} by ${describeHolder(ctx,claim2)}`}}var MAX_TOP_ORDERS=5;function describeWaiting({waiting}){let{review,incomplete,blocked,questions,decisions,toApprove}=waiting;
return compactTexts(review&&`${review} in review`,incomplete&&`${incomplete} incomplete`,blocked&&`${blocked} blocked`,questions&&
formatCount(questions,"question"),decisions&&formatCount(decisions,"decision"),toApprove&&`${toApprove} to approve`)}var buildTopOrdersSection=(ctx,project)=>{
if(!project)return;let{top,open}=getQueueSummary(ctx,project),claims=listActiveClaims(ctx,project.id),getClaimLabel=id=>{
let claim2=findOrderClaim(claims,id);return claim2&&(claim2.holder===ctx.actor.key?"yours":"claimed")},lines=top.slice(0,
MAX_TOP_ORDERS).map(order=>formatOrderLine(order,getClaimLabel(order.id)));return{title:"Top orders",lines,omittedLineCount:open-
lines.length,detailsCommand:"mithra list",maxLength:1e3}},buildDueOrdersSection=(ctx,project)=>{if(!project)return;let summary=getQueueSummary(
ctx,project),dueCutoff=formatLocalDate(ctx.now()+2*864e5),listedIds=summary.top.slice(0,MAX_TOP_ORDERS).filter(({due})=>due&&
due<=dueCutoff).map(({id})=>id),lines=summary.due.filter(({id,due=""})=>due<=dueCutoff&&!listedIds.includes(id)).map(order=>formatOrderLine(
order));return{title:`Also due (today is ${formatLocalDate(ctx.now())})`,lines,omittedLineCount:countDueOrders(summary,dueCutoff)-
listedIds.length-lines.length,detailsCommand:"mithra list",maxLength:450}},buildWaitingSection=(ctx,project)=>{let summary=project&&
getQueueSummary(ctx,project),waiting=summary?describeWaiting(summary):[];if(!summary||!waiting.length)return;let listedIds=summary.
top.slice(0,MAX_TOP_ORDERS).map(({id})=>id),returned=summary.returned.filter(({id})=>!listedIds.includes(id)).map(order=>formatOrderLine(
order));return{lines:[`Waiting for the user: ${waiting.join(", ")}.`,...returned],detailsCommand:"mithra list",maxLength:700}},
buildProblemsSection=(ctx,project)=>{let{firstProblem,problems=0}=project?getQueueSummary(ctx,project):{},orderProblems=project&&
firstProblem?[`${getOrdersPath(project)}:${firstProblem.line}: ${firstProblem.message}`]:[];return{title:"Problems",lines:[
...orderProblems,...project?readProjectSettings(ctx,project).problems:[],...readMachineSettings(ctx).problems],omittedLineCount:problems-
orderProblems.length,detailsCommand:"mithra doctor"}},buildOtherProjectsSection=(ctx,project)=>{let today=formatLocalDate(
ctx.now()),lines=listProjects(ctx).flatMap(other=>{try{if(other.id===project?.id)return[];let summary=getQueueSummary(ctx,
other),{urgent,problems,firstProblem}=summary;if(!urgent&&!problems&&readProjectSettings(ctx,other).values.resting)return[];
let due=countDueOrders(summary,today),problemSummary=firstProblem&&`${formatCount(problems,"problem")} (ORDERS.md line ${firstProblem.
line})`,details=[urgent&&`${urgent} at priority 1`,due&&`${due} due`,...describeWaiting(summary),problemSummary].filter(
Boolean);return details.length?{weight:urgent+due+problems,text:`${other.name}: ${details.join(", ")}`}:[]}catch(error){
return{weight:1/0,text:`${other.name}: ${getErrorMessage(error)}`}}});return{title:project?"Other projects":"Projects",lines:lines.
sort((a,b)=>b.weight-a.weight).map(({text})=>text),detailsCommand:"mithra projects",maxLength:800}};init_text();function renderBlock({title,lines,omittedLineCount=0,detailsCommand},visibleLines){let omittedCount=lines.length-
visibleLines.length+omittedLineCount;return joinLines(title&&`${title}:`,visibleLines,omittedCount>0&&`\u2026 ${omittedCount}\
 more${detailsCommand?`: ${detailsCommand}`:""}`)}function takeLinesWithinLimit({lines,maxLength=600}){let remainingLength=maxLength,
visibleLines=[];for(let line of lines){if(visibleLines.length&&line.length>remainingLength)break;visibleLines.push(truncateText(
line,maxLength)),remainingLength-=line.length+1}return visibleLines}function renderBlocks(blocks,limit){let parts=blocks.
filter(block=>block.lines.length).map(block=>({block,shown:takeLinesWithinLimit(block)})),getReducibleLength=({block,shown:visibleLines})=>block.
isExemptFromTotalLimit?0:visibleLines.join("").length;for(;;){let text=parts.map(({block,shown:visibleLines})=>renderBlock(
block,visibleLines)).join(`
`),largest=text.length>limit&&parts.reduce((a,b)=>getReducibleLength(b)>getReducibleLength(a)?b:a);if(!largest||!getReducibleLength(
largest))return truncateText(stripControlCharacters(text),limit);largest.shown.pop()}}init_repository();init_text();init_repository();function isMithraBranch(branch){return branch.startsWith("mithra/")}function findBranchPrefixConflict(repository){return readRef(
repository,"refs/heads/mithra")?`git cannot create mithra/<id> while a branch named mithra exists. Rename it: ${`git -C ${quoteShellWord(
repository.root)} branch -m mithra mithra-work`}`:void 0}async function findUpstream(root,branch){let localRef=`refs/hea\
ds/${branch}`,originRef=`refs/remotes/origin/${branch}`,format="--format=%(refname) %(upstream:remotename) %(upstream:re\
moteref) %(upstream) %(upstream:short)",{out}=await tryRunGit(root,["for-each-ref",format,localRef,originRef]),rows=out.
split(`
`).map(line=>line.split(" ")),[,remote,remoteRef,ref,name]=rows.find(([refName])=>refName===localRef)??[];if(remote&&remoteRef&&
ref&&name)return{remote,remoteRef,ref,name};if(!(isMithraBranch(branch)||!rows.some(([refName])=>refName===originRef)))return{
remote:"origin",remoteRef:localRef,ref:originRef,name:`origin/${branch}`}}async function containsChanges(root,target,tip){let base=(await tryRunGit(root,["merge-base",target,tip])).out.trim();if(!base||
base===tip)return base===tip;let merged=await tryRunGit(root,["merge-tree","--write-tree",target,tip]);if(merged.code===
0&&merged.out.trim()===await runGit(root,["rev-parse",`${target}^{tree}`]))return!0;let squashCommit=await runGit(root,[
"commit-tree","--no-gpg-sign","-p",base,"-m","squashed",`${tip}^{tree}`],BOARD_GIT),hasMerges=await runGit(root,["rev-li\
st","--merges","-1",`${base}..${tip}`])!=="";for(let commit of hasMerges?[squashCommit]:[squashCommit,tip])if(!(await runGit(
root,["cherry",target,commit])).includes("+"))return!0;return!1}async function listUncommittedPaths(checkout){return(await runGitList(checkout,["status","--porcelain","-z","--no-rename\
s","--untracked-files=normal"],{timeout:2e4}).catch(async error=>{if((await tryRunGit(checkout,["rev-parse","--is-bare-r\
epository"])).out.trim()==="true")return[];throw error})).map(entry=>entry.slice(3))}init_repository();init_registry();init_clock();var import_node_path16=require("node:path");var import_node_path15=require("node:path");init_files();init_records();init_text();var NETWORK_VARIABLES="(HTTPS?|NO)_P\
ROXY|(https?|no)_proxy|SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS",SAFE_VARIABLES=new RegExp(`^(${["HOME|USER|LOGNAME|SHELL\
|LANG|LC_\\w+|TZ|TMPDIR|DO_NOT_TRACK|XDG_(CONFIG|CACHE|DATA)_HOME","GIT_(AUTHOR|COMMITTER)_(NAME|EMAIL)|GIT_CONFIG_(GLOB\
AL|NOSYSTEM)",NETWORK_VARIABLES,"(JAVA|CARGO|RUSTUP|GEM|PNPM|VOLTA|ANDROID|COREPACK|PRE_COMMIT|PREK)_HOME|(PYENV|RBENV|D\
OTNET)_ROOT|(NVM|ASDF|ASDF_DATA|DEVELOPER)_DIR","GO(ROOT|PATH|MODCACHE)|SDKROOT"].join("|")})$`),CLIENT_VARIABLES=/^(ANTHROPIC_|CLAUDE_CONFIG_DIR$|CLAUDE_CODE_(OAUTH_TOKEN|USE_|SKIP_\w+_AUTH|MAX_|CLIENT_|DISABLE_NONESSENTIAL)|DISABLE_(TELEMETRY|ERROR_REPORTING|AUTOUPDATER))/,
GOOGLE_VARIABLES=/^(CLOUD_ML_|VERTEX_|GOOGLE_|GCLOUD_|CLOUDSDK_)/,PROVIDER_VARIABLES={CLAUDE_CODE_USE_BEDROCK:/^AWS_/,CLAUDE_CODE_USE_MANTLE:/^AWS_/,
CLAUDE_CODE_USE_ANTHROPIC_AWS:/^AWS_/,CLAUDE_CODE_USE_VERTEX:GOOGLE_VARIABLES,CLAUDE_CODE_USE_ANTHROPIC_GOOGLE_CLOUD:GOOGLE_VARIABLES,
CLAUDE_CODE_USE_FOUNDRY:/^AZURE_/},FORWARDED_SETTINGS=["apiKeyHelper","awsAuthRefresh","awsCredentialExport","gcpAuthRef\
resh","attribution","includeCoAuthoredBy"];function filterEnv(env,isIncluded){return Object.fromEntries(Object.entries(env).
filter(([name])=>isIncluded(name)))}function getMinimalEnv(){let path=(process.env.PATH??"/usr/bin:/bin").split(import_node_path15.delimiter).
filter(import_node_path15.isAbsolute);return{...filterEnv(process.env,name=>SAFE_VARIABLES.test(name)),PATH:path.join(import_node_path15.delimiter)}}
function getClientDirectory(){return process.env.CLAUDE_CONFIG_DIR??(0,import_node_path15.join)(process.env.HOME??"/",".\
claude")}function getProfileDirectory(){let{ANTHROPIC_CONFIG_DIR,XDG_CONFIG_HOME,HOME="/"}=process.env;return ANTHROPIC_CONFIG_DIR??
(0,import_node_path15.join)(XDG_CONFIG_HOME??(0,import_node_path15.join)(HOME,".config"),"anthropic")}function readClientState(){
let stateFile=(0,import_node_path15.join)(process.env.CLAUDE_CONFIG_DIR??process.env.HOME??"/",".claude.json");return readJson(
stateFile)}function findStoredLogin(){let credentials=readJson((0,import_node_path15.join)(getClientDirectory(),".creden\
tials.json")),state=readClientState();if(credentials?.claudeAiOauth||state?.primaryApiKey)return"Claude Code's own";let profileDirectory=getProfileDirectory(),
profile=process.env.ANTHROPIC_PROFILE||readText((0,import_node_path15.join)(profileDirectory,"active_config"))?.trim()||
"default";return statPath((0,import_node_path15.join)(profileDirectory,"credentials",`${profile}.json`))?`the profile ${profile}`:
process.platform==="darwin"&&state?.oauthAccount?"in the keychain, if that is unlocked":void 0}function findProviderVariable(env){
return Object.keys(PROVIDER_VARIABLES).find(name=>env[name])}function getClientLogin(keepKey=process.env.MITHRA_KEEP_KEY===
"1"){let userSettings={};try{userSettings=JSON.parse(readText((0,import_node_path15.join)(getClientDirectory(),"settings\
.json"))?.trim()??"{}")??{}}catch{}let mergedEnv={...process.env,...userSettings.env};mergedEnv.ANTHROPIC_API_KEY&&!userSettings.
env?.ANTHROPIC_API_KEY&&!mergedEnv.ANTHROPIC_BASE_URL&&!keepKey&&(userSettings.apiKeyHelper||mergedEnv.CLAUDE_CODE_OAUTH_TOKEN||
findStoredLogin())&&delete mergedEnv.ANTHROPIC_API_KEY;let patterns=Object.entries(PROVIDER_VARIABLES).flatMap(([name,pattern])=>mergedEnv[name]?
[pattern]:[]);return{env:filterEnv(mergedEnv,name=>[CLIENT_VARIABLES,...patterns].some(pattern=>pattern.test(name))),networkEnv:filterEnv(
userSettings.env??{},name=>new RegExp(`^(${NETWORK_VARIABLES}|DO_NOT_TRACK)$`).test(name)),settings:{...Object.fromEntries(
Object.entries(userSettings).filter(([key])=>FORWARDED_SETTINGS.includes(key))),permissions:{deny:userSettings.permissions?.
deny??[]}}}}var API_LOGIN_ID="api";function findLoginId(){let{env,settings}=getClientLogin();if(findProviderVariable(env)||
env.ANTHROPIC_AUTH_TOKEN||env.ANTHROPIC_API_KEY||settings.apiKeyHelper)return API_LOGIN_ID;if(env.CLAUDE_CODE_OAUTH_TOKEN)
return`token-${hashTexts(env.CLAUDE_CODE_OAUTH_TOKEN)}`;let account=readClientState()?.oauthAccount;return account?.accountUuid?
`${account.accountUuid}.${account.organizationUuid}`:findStoredLogin()}init_errors();init_files();function runProgram(program,args,{input,timeout=3e4,env:baseEnv=process.env}={}){let{spawnSync}=require("node:child_process"),
env={...baseEnv,LC_ALL:"C"},{status,stdout,stderr,error}=spawnSync(program,args,{input,env,timeout}),err=`${stderr??""}`.
trim().replace(/\s+/g," ")||(error?.message??`exit ${status}`);return{ok:status===0,missing:getErrorCode(error)==="ENOEN\
T",out:stdout??Buffer.alloc(0),err}}function isOnPath(program){return(getMinimalEnv().PATH??"").split(import_node_path16.delimiter).some(directory=>statPath(
(0,import_node_path16.join)(directory,program))?.isFile())}init_mini();init_home();init_files();init_records();var import_node_fs11=require("node:fs"),import_node_path17=require("node:path");init_mini();init_home();init_files();init_records();init_text();init_dist();init_repository();init_files();init_records();init_errors();init_files();init_records();init_text();var MAX_QUEUED_MESSAGES=30,sequenceNumber=0;function listMessageFiles(ctx,key){return listDirectory(getAgentPath(ctx,key,
"news")).filter(name=>!name.startsWith(".")).sort()}function enqueueMessage(ctx,key,line){if(!readAgent(ctx,key))return;
let name=`${ctx.now()}-${`${sequenceNumber++}`.padStart(6,"0")}${createRandomId(4)}`;writeAtomic(getAgentPath(ctx,key,"n\
ews",name),collapseWhitespace(line),{durable:!1});for(let oldName of listMessageFiles(ctx,key).slice(0,-MAX_QUEUED_MESSAGES))
removePath(getAgentPath(ctx,key,"news",oldName))}var CheckoutActivitySchema=object({checkout:string(),project:optional(string()),base:optional(string()),since:number()});
function listCheckoutActivity(ctx,key){return readRecords(getAgentPath(ctx,key,"visits"),CheckoutActivitySchema,ignoreInvalid)}function warnAboutConcurrentEdit(ctx,otherKey,path,ownCheckout,otherCheckout){let{key}=ctx.actor,formatWarning=(agentName,checkout)=>`\
heads-up: ${agentName} is also changing ${path}, in ${checkout}. Agree on it with mithra say.`;enqueueMessage(ctx,key,formatWarning(
describeAgent(ctx,otherKey),otherCheckout)),enqueueMessage(ctx,otherKey,formatWarning(describeAgent({...ctx,actor:{...ctx.
actor,key:otherKey}},key),ownCheckout))}function recordWrite(ctx,checkout,project,path){let{key}=ctx.actor,activityPath=getAgentPath(
ctx,key,"visits",`${encodeFileName(checkout.root)}.json`);if(!statPath(activityPath)){let base=readRef(checkout,`refs/he\
ads/${findCurrentBranch(checkout)}`);writeRecord(activityPath,{checkout:checkout.root,project,base,since:ctx.now()},{durable:!1})}
if(!path||!project)return;let getMarkerPath=agent=>getAgentPath(ctx,agent,"touched",encodeFileName(`${project}/${path}`));
if(!(statPath(getMarkerPath(key))||statPath(`${checkout.root}/${path}`)?.isDirectory())){writeRecord(getMarkerPath(key),
checkout.root,{durable:!1});for(let otherKey of listAgentKeys(ctx).filter(agent=>agent!==key)){let otherCheckout=readRecord(
getMarkerPath(otherKey),string(),ignoreInvalid);otherCheckout&&otherCheckout!==checkout.root&&findActiveAgent(ctx,otherKey,
ctx.now())&&warnAboutConcurrentEdit(ctx,otherKey,path,checkout.root,otherCheckout)}}}var UncommittedWorkSchema=record2(string3(),array2(string3()));function getRecordPath(ctx,projectId,orderId){return getStatePath(
ctx,"uncommitted",projectId,`${encodeFileName(orderId.toLowerCase())}.json`)}function readUncommittedPaths(checkout){if(!statPath(
(0,import_node_path17.join)(checkout,".git")))return[];let options=["-C",checkout,"-c","core.fsmonitor=false","--no-opti\
onal-locks"],args=["status","--porcelain","-z","--no-renames","--untracked-files=normal"],{ok,out}=runProgram("git",[...options,
...args],{timeout:5e3});return ok?`${out}`.split("\0").flatMap(entry=>entry?entry.slice(3):[]):void 0}function recordUncommittedWork(ctx,{
project,order,holder,checkout,since}){let uncommittedPaths=checkout&&!holder.startsWith(getWorkerKey(""))&&readUncommittedPaths(
checkout);if(!checkout||!uncommittedPaths)return;let recordPath2=getRecordPath(ctx,project,order),{[checkout]:recorded=[],
...others}=readRecord(recordPath2,UncommittedWorkSchema)??{},firstWrite=listCheckoutActivity(ctx,holder).find(activity=>activity.
checkout===checkout)?.since??since,getChangeTime=path=>ignoreMissingFile(()=>(0,import_node_fs11.lstatSync)((0,import_node_path17.join)(
checkout,path)).ctimeMs)??1/0,paths=uncommittedPaths.filter(path=>recorded.includes(path)||getChangeTime(path)>=Math.min(
since,firstWrite));paths.join("\0")!==recorded.join("\0")&&(paths.length||Object.keys(others).length?writeRecord(recordPath2,
{...others,[checkout]:paths}):removePath(recordPath2))}function describeUncommittedWork(ctx,projectId,orderId){let record3=readRecord(
getRecordPath(ctx,projectId,orderId),UncommittedWorkSchema)??{};for(let[checkout,recorded]of Object.entries(record3)){let current=new Set(
readUncommittedPaths(checkout)??recorded),paths=recorded.filter(path=>current.has(path));if(paths.length)return`uncommit\
ted work in ${checkout} (${formatList(paths,3)})`}}var OrderCheckoutSchema=object2({id:string3(),checkout:string3(),branch:optional2(string3()),worktree:boolean2()});function getRecordPath2(ctx,project,id){
return getStatePath(ctx,"places",project.id,`${encodeFileName(id.toLowerCase())}.json`)}function readOrderCheckout(ctx,project,id){
return readRecord(getRecordPath2(ctx,project,id),OrderCheckoutSchema)}function writeOrderCheckout(ctx,project,orderCheckout){writeRecord(getRecordPath2(ctx,project,orderCheckout.id),orderCheckout)}function sanitizeId(id){return id.replace(/[^\w\u00a1-\uffff-]/g,char=>`%${char.charCodeAt(0).toString(16)}`)}function getOrderBranchName(id){
return`mithra/${sanitizeId(id)}`}var LANDED_REFS="refs/mithra/landed",RETENTION_WITHOUT_REMOTE_MS=90*864e5;function listLandedRefs(root,...filters){let options=[
"--format=%(objectname) %(refname)","--sort=-committerdate",...filters],{out}=runProgram("git",["-C",root,"for-each-ref",
...options,LANDED_REFS],{timeout:1e4});return[...`${out}`.matchAll(/^(\w+) (\S+\/(\d{4}-\d\d-\d\d)\/([^/\s]+)\/\w+)$/gm)].
map(([,commit="",ref="",day="",id=""])=>({ref,commit,id,day}))}async function listCommitFingerprints(root,revisions){let options=[
"--no-merges","--no-show-signature","--no-renames","--name-only","--format=%x01%at %ae %s"],{out}=await tryRunGit(root,[
"log",...options,...revisions,"--"]);return out.split("").slice(1).map(entry=>entry.trim())}async function listMissingFrom(root,target,candidates){
let includedCommits=new Set;for(let{commit}of candidates){if(includedCommits.has(commit))continue;let ancestors=listLandedRefs(
root,`--merged=${commit}`).map(landed=>landed.commit);if(await containsChanges(root,target,commit)){for(let ancestor of ancestors)
includedCommits.add(ancestor);continue}let earlierLandings=ancestors.filter(ancestor=>ancestor!==commit),commitFingerprints=await listCommitFingerprints(
root,[commit,"--not",target,...earlierLandings]),targetFingerprints=new Set(await listCommitFingerprints(root,[target,"-\
-not",commit]));commitFingerprints.length&&commitFingerprints.every(fingerprint=>targetFingerprints.has(fingerprint))&&includedCommits.
add(commit)}return candidates.filter(({commit})=>!includedCommits.has(commit))}async function listObsoleteRefs(root,branch,now){
if(!await runGit(root,["remote"]))return listLandedRefs(root).filter(({day})=>now>Date.parse(day)+864e5+RETENTION_WITHOUT_REMOTE_MS);
let upstream=await findUpstream(root,branch),upstreamTip=upstream&&upstream.remote!=="."&&await resolveCommit(root,upstream.
ref);if(!upstreamTip)return[];let rewritten=listLandedRefs(root,`--no-merged=${upstreamTip}`,`--no-merged=refs/heads/${branch}`),
missing=await listMissingFrom(root,upstreamTip,rewritten);return[...listLandedRefs(root,`--merged=${upstreamTip}`),...rewritten.
filter(ref=>!missing.includes(ref))]}async function pruneLandedRefs(ctx,project){let repository=findRepository(project),
branch=repository&&mayHaveRefs(repository,LANDED_REFS)&&findDefaultBranch(repository);if(!repository||!branch)return;let input=(await listObsoleteRefs(
repository.root,branch,ctx.now())).map(({ref,commit})=>`delete ${ref} ${commit}
`).join("");input&&await tryRunGit(repository.root,["update-ref","--stdin"],{input})}async function describeLostWork(ctx,project){let repository=findRepository(project),branch=repository&&mayHaveRefs(repository,
LANDED_REFS)&&findDefaultBranch(repository);if(!repository||!branch)return[];let{root}=repository,target=`refs/heads/${branch}`;
return listLandedRefs(root,`--no-merged=${target}`).length?(await pruneLandedRefs(ctx,project),(await listMissingFrom(root,
target,listLandedRefs(root,`--no-merged=${target}`))).map(({id,commit,ref})=>`${id} landed as ${commit.slice(0,12)}, whi\
ch has left ${branch} of ${project.name}. Restore it on ${branch}: git merge ${commit.slice(0,12)} (or discard it: git u\
pdate-ref -d ${ref})`)):[]}init_mini();init_text();init_registry();init_home();init_clock();init_errors();init_files();init_lock();init_records();init_files();var MIB=2**20,MAX_LOG_BYTES=16*MIB;var TAIL_BYTES=4*MIB;init_text();var FetchFailureSchema=object2({upstream:string3(),time:number3(),cause:string3()});function getFetchStatePath(ctx,project,extension){
return getStatePath(ctx,"fetches",`${encodeFileName(project.id)}.${extension}`)}function findFetchWarning(ctx,project){let failure2=readRecord(getFetchStatePath(ctx,project,"json"),FetchFailureSchema);
return failure2&&`Fetching ${failure2.upstream} failed at ${formatTimestamp(failure2.time)} (${failure2.cause}), so Mith\
ra used it as last fetched.`}init_registry();init_text();async function getRepositoryBlock(ctx,project){let repository=project&&findRepository(project);
if(!project||!repository)return;let areRunsBlocked=getQueueSummary(ctx,project).runnable>0&&!findDefaultBranch(repository);
return{lines:compactTexts(areRunsBlocked&&`Approved orders can't run: ${NO_DEFAULT_BRANCH}`,await describeLostWork(ctx,project),
findFetchWarning(ctx,project)),detailsCommand:"mithra doctor"}}init_settings();init_settings();init_repository();init_mini();init_settings();init_repository();init_registry();init_home();init_clock();init_records();init_text();var BaselineCheckSchema=object2(
{name:string3(),command:string3(),passed:boolean2(),log:string3(),diagnosis:optional2(object2({code:string3(),message:string3(),
fix:optional2(string3()),blocksRuns:boolean2()}))}),BaselineSchema=object2({time:number3(),commit:string3(),branchTip:optional2(
string3()),settings:string3(),setupError:optional2(string3()),checks:array2(BaselineCheckSchema)});function getBaselinePath(ctx,project,name=""){
return getStatePath(ctx,"preflight",encodeFileName(project.id),name)}function getCheckSettingsFingerprint(ctx,project){let{
setup,build,test,typecheck,lint,hosts,ports,readable,defaultBranch}=getProjectSettings(ctx,project),{roots,runMinutes}=getMachineSettings(
ctx),sandbox=[isSandboxEnabled(ctx,project),hosts,ports,readable,roots];return hashTexts(JSON.stringify([setup,build,test,
typecheck,lint,defaultBranch,runMinutes,sandbox]))}function readBranchTip(project){let repository=findRepository(project);
return repository&&readRef(repository,`refs/heads/${findDefaultBranch(repository)}`)}function readBaseline(ctx,project){
let baseline=readRecord(getBaselinePath(ctx,project,"baseline.json"),BaselineSchema,ignoreInvalid);return baseline&&baseline.
settings===getCheckSettingsFingerprint(ctx,project)?baseline:void 0}function isBaselineCurrent(project,baseline){return baseline.branchTip===readBranchTip(project)}function findPrimaryFailure({
checks}){let failures=checks.filter(({passed})=>!passed);return failures.find(({diagnosis})=>diagnosis?.blocksRuns)??failures.
find(({diagnosis})=>diagnosis?.fix)??failures.find(({name})=>name==="test")??failures[0]}function findBaselineFix(project,baseline){
let fix=baseline.setupError?'mithra config setup "<command>"':findPrimaryFailure(baseline)?.diagnosis?.fix;return fix?.startsWith(
"mithra ")?`${fix} --project ${quoteShellWord(project.name)}`:fix}function describeBaselineCause(baseline){let failure2=findPrimaryFailure(
baseline);if(!failure2)return baseline.setupError;let{name,command,diagnosis,log}=failure2;return`${name} (${command}) f\
ailed${diagnosis?`: ${diagnosis.message}`:""} (see ${log})`}function findBaselineBlocker(ctx,project){let baseline=readBaseline(
ctx,project);if(!(!baseline||!findPrimaryFailure(baseline)?.diagnosis?.blocksRuns)&&isBaselineCurrent(project,baseline))
return`in the preflight, ${describeBaselineCause(baseline)}. To fix it: ${findBaselineFix(project,baseline)}`}var import_node_fs12=require("node:fs");init_settings();init_repository();init_registry();init_files();function getGoalBranchName(goal){return getOrderBranchName(`goal-${goal.replace(/^goal-/,"")}`)}var MIN_FREE_BYTES=1e7;function findDiskFullReason(directory){let disk=ignoreMissingFile(()=>(0,import_node_fs12.statfsSync)(
directory));return disk?.blocks&&disk.bavail*disk.bsize<MIN_FREE_BYTES?`the disk is full: ${directory} has under ${MIN_FREE_BYTES/
1e6} MB left. Free some disk space`:void 0}init_registry();init_mini();init_home();init_clock();init_files();init_records();init_files();var import_node_path18=require("node:path");init_mini();init_home();var import_node_fs13=require("node:fs");init_files();init_text();function getContentText(content){return typeof content==
"string"?content:(content??[]).map(block=>block.text??"").join(" ")}function formatStep({type,name,text,input={},is_error,
content}){return type==="tool_use"?`${name==="StructuredOutput"?"Report":name}: ${input.command??input.file_path??input.
pattern??input.summary??""}`:type==="tool_result"?is_error?`failed: ${getContentText(content)}`.replace(/^failed: PreToolUse:\w+ hook error/,
"denied"):"":text??""}function readTranscript(logFile){let events=[],plainLines=[];for(let line of ignoreMissingFile(()=>(0,import_node_fs13.readFileSync)(
logFile,"utf8"))?.split(`
`)??[])try{events.push({...JSON.parse(line)})}catch{line.startsWith("{")||plainLines.push(line)}let result=events.findLast(
({type})=>type==="result"),messages=events.flatMap(({message})=>Array.isArray(message?.content)?[message]:[]),replies=new Map(
messages.filter(({model})=>model&&model!=="<synthetic>").map(({id,usage})=>[id,usage])),tokenCounts=result?.modelUsage?Object.
values(result.modelUsage).flatMap(usage=>[usage.inputTokens,usage.outputTokens,usage.cacheCreationInputTokens]):[...replies.
values()].flatMap(usage=>[usage?.input_tokens,usage?.output_tokens,usage?.cache_creation_input_tokens]);return{result,answered:replies.
size>0,usd:result?.total_cost_usd??(replies.size?void 0:0),tokens:tokenCounts.reduce((sum,count)=>sum+(count??0),0),steps:messages.
flatMap(({content})=>content.map(formatStep)).map(step=>truncateText(collapseWhitespace(step),300)).filter(Boolean),plainOutput:plainLines.
join(`
`).trim()}}init_clock();init_files();init_records();init_text();var ProcessSchema=object2({pid:number3(),started:string3()}),ChargeSchema=object2(
{id:string3(),kind:string3(),began:number3(),owner:ProcessSchema,cap:number3(),usd:optional2(number3()),tokens:number3(),
answered:optional2(boolean2())}),EndStateSchema=_enum(["landed","waiting","review","blocked","failed","parked","postpone\
d","stopped"]),OutcomeSchema=object2({state:EndStateSchema,why:optional2(string3()),conflicts:optional2(array2(string3()))}),
RunSchema=extend2(ChargeSchema,{kind:literal("run"),project:string3(),projectId:string3(),order:string3(),title:string3(),
task:optional2(string3()),goal:optional2(string3()),branch:string3(),target:string3(),attempt:number3(),model:string3(),
state:union([literal("running"),EndStateSchema]),stage:_enum(["setup","work","merge","test","review","land"]),why:optional2(
string3()),outcome:optional2(OutcomeSchema),ended:optional2(number3()),child:optional2(ProcessSchema),given:optional2(object2(
{commits:array2(string3()),branchAt:optional2(string3()),hooks:optional2(array2(string3())),harvest:optional2(object2({tip:string3(),
more:boolean2(),leftovers:optional2(boolean2())}))})),rejected:optional2(object2({state:_enum(["failed","blocked"]),why:string3()})),
hookError:optional2(string3()),checks:optional2(array2(object2({name:string3(),status:_enum(["passed","failed","failed-o\
n-base"])}))),tip:optional2(string3()),summary:optional2(string3()),finished:optional2(boolean2()),deferredCost:optional2(
object2({usd:number3(),tokens:number3()})),review:optional2(string3()),checked:optional2(object2({from:string3(),base:string3(),
commit:string3()})),tests:optional2(_enum(["passed","failed","clash","none"])),causes:array2(string3()),checkSettings:optional2(
string3()),mergeOrder:optional2(string3()),fetchWarning:optional2(string3()),denied:array2(string3()),kept:optional2(string3())}),
LOGS={setup:"setup.log",worker:"worker.jsonl",test:"test.log",review:"review.jsonl"};function getDayDirectory(ctx,day,...path){return getStatePath(ctx,"runs",day,...path)}function getRunFilePath(ctx,id,name){
return getDayDirectory(ctx,id.slice(0,10),id.slice(11),name)}function readRun(ctx,id){return/^[\d-]{11}\w+$/.test(id)?readRecord(
getRunFilePath(ctx,id,"run.json"),RunSchema,ignoreInvalid):void 0}function validateRun(ctx,id){readRecord(getRunFilePath(
ctx,id,"run.json"),RunSchema)}function readDailyRecords(ctx,day,schema,onInvalid){let directory=getDayDirectory(ctx,day);
return listDirectory(directory).flatMap(name=>readRecord((0,import_node_path18.join)(directory,name,"run.json"),schema,onInvalid)??
[])}function listDailyCharges(ctx,day){return readDailyRecords(ctx,day,ChargeSchema,ignoreInvalid)}function validateCharges(ctx,day){
readDailyRecords(ctx,day,ChargeSchema)}function listRecentDays(now,days){let noon=new Date(now).setHours(12);return Array.
from({length:days},(_,index)=>formatLocalDate(noon-(days-1-index)*864e5))}function listRunsByDays(ctx,days){return days.
flatMap(day=>readDailyRecords(ctx,day,RunSchema,ignoreInvalid)).sort((a,b)=>b.began-a.began)}function readCostFromLogs(ctx,{
id,cap}){let transcripts=listDirectory(getRunFilePath(ctx,id,"")).filter(name=>name.endsWith(".jsonl")).map(name=>readTranscript(
getRunFilePath(ctx,id,name))),reportedUsd=transcripts.reduce((sum,{usd})=>sum+(usd??0),0);return{usd:transcripts.some(({
usd})=>usd===void 0)?Math.max(cap,reportedUsd):reportedUsd,tokens:transcripts.reduce((sum,{tokens})=>sum+tokens,0),answered:transcripts.
some(({answered})=>answered)}}function getTotalCost({usd,tokens,deferredCost}){return{usd:usd===void 0?void 0:usd+(deferredCost?.
usd??0),tokens:tokens+(deferredCost?.tokens??0)}}var AttemptRecordSchema=object2({projectId:string3(),order:string3(),run:string3(),failures:array2(string3()),why:optional2(
string3())});function getAttemptsPath(ctx,{projectId,order}){return getStatePath(ctx,"work",`${encodeFileName(`${projectId}\
.${order}`)}.json`)}function readAttempts(ctx,key){return readRecord(getAttemptsPath(ctx,key),AttemptRecordSchema,ignoreInvalid)}function listOpenRuns(ctx){return readRecords(getStatePath(ctx,"work"),AttemptRecordSchema,ignoreInvalid).flatMap(({run})=>readRun(
ctx,run)??[])}function validateOpenRuns(ctx){for(let{run}of readRecords(getStatePath(ctx,"work"),AttemptRecordSchema))validateRun(
ctx,run)}init_settings();init_home();init_clock();init_files();init_lock();init_records();function recordEvent(ctx,event){ctx.events?.push({...event,time:Date.now()})}init_records();function formatDollars(usd){return usd>0&&usd<.005?"<$0.01":`$${usd.toFixed(2)}`}function listLandings(ctx,day){return listDirectory(
getDayDirectory(ctx,day,"landings")).filter(name=>!name.startsWith("."))}var NEARBY_DAY_OFFSETS=[-2,-1,1,2];function getTodaysSpend(ctx){let today=formatLocalDate(ctx.now()),charges=listDailyCharges(
ctx,today),landingCount=listLandings(ctx,today).length;for(let offset of NEARBY_DAY_OFFSETS){let day=formatTimestamp(Date.
parse(today)+offset*864e5).slice(0,10);charges.push(...listDailyCharges(ctx,day).filter(({began})=>formatLocalDate(began)===
today)),landingCount+=listLandings(ctx,day).filter(run=>formatLocalDate(Number(readText(getDayDirectory(ctx,day,"landing\
s",run)))||0)===today).length}return sumSpend(ctx,today,charges,landingCount)}function sumSpend(ctx,day,charges,landings){
let spend={day,usd:0,reserved:0,runs:0,tokens:0,landings};for(let charge of charges){let isAbandoned=charge.usd===void 0&&
charge.kind!=="run"&&!isProcessAlive(ctx,charge.owner),{usd,tokens}=isAbandoned?readCostFromLogs(ctx,charge):charge;usd===
void 0&&(spend.reserved+=charge.cap),spend.usd+=usd??0,spend.tokens+=tokens,charge.kind==="run"&&(usd!==0||tokens>0||charge.
answered)&&spend.runs++}return spend}function findBudgetBlocker(spend,settings,cap){let{dailyUsd,dailyTokens}=settings,remainingUsd=Math.
max(0,dailyUsd-spend.usd-spend.reserved);if(cap>remainingUsd+1e-9)return{code:"daily-usd",message:`it may cost ${formatDollars(
cap)}, and ${formatDollars(remainingUsd)} of today's ${formatDollars(dailyUsd)} is left (dailyUsd)`};if(!(spend.tokens<dailyTokens))
return{code:"daily-tokens",message:`today's ${dailyTokens} tokens are used up (dailyTokens)`}}var REQUIRED_LIMITS=["runU\
sd","runMinutes","dailyUsd","dailyRuns","dailyTokens","dailyLandings"];function findUnsatisfiableLimit(settings,isPiece=!1){
let{runUsd,dailyUsd,models}=settings,zeroKey=REQUIRED_LIMITS.find(key=>!settings[key]&&!(isPiece&&key==="dailyLandings"));
if(zeroKey||!models.length)return`${zeroKey?`${zeroKey} is 0`:"models is empty"}. For the default: mithra config ${zeroKey??
"models"} --unset`;if(!(runUsd<=dailyUsd))return`runUsd (${formatDollars(runUsd)}) exceeds dailyUsd (${formatDollars(dailyUsd)}\
). Lower it, or: mithra config dailyUsd ${runUsd}`}function findInvalidRunRecord(ctx){try{validateCharges(ctx,formatLocalDate(
ctx.now())),validateOpenRuns(ctx);return}catch(error){if(error instanceof InvalidRecord)return error.message;throw error}}
function findSettingsBlocker(ctx){let problem=readMachineSettings(ctx).problems[0]??findInvalidRunRecord(ctx);return problem?
{code:"invalid-settings",message:`the limits cannot be enforced: ${problem}`}:void 0}function findLandingLimitBlocker(spend,{dailyLandings}){if(!(spend.landings<dailyLandings))return{code:"daily-landings",
message:`today's ${dailyLandings} landings are used up (dailyLandings)`}}var import_node_path19=require("node:path");init_mini();init_home();init_clock();init_files();init_records();var SuspensionSchema=object2(
{kind:_enum(["pause","backoff"]),project:optional2(string3()),why:string3(),since:number3(),until:optional2(number3()),times:number3()}),
INITIAL_BACKOFF_MS=10*6e4,MAX_BACKOFF_MS=2*36e5;function isValidExpiry(until,now){return until-now<=MAX_BACKOFF_MS}function inferPause({file,description}){let scope=(0,import_node_path19.basename)(
file).match(/^(.+)\.pause\.json$/)?.[1];return scope?{kind:"pause",project:scope==="machine"?void 0:scope,why:description,
since:statPath(file)?.mtimeMs??0,times:1}:void 0}function readSuspensions(ctx){let isCurrent2=({until})=>!until||ctx.now()-
until<864e5&&isValidExpiry(until,ctx.now());return readRecords(getStatePath(ctx,"holds"),SuspensionSchema,inferPause).filter(
isCurrent2)}function describeSuspension({kind,why,until}){return kind==="pause"?`runs are paused: ${why}`:`${why}; next try after ${new Date(
until??0).toTimeString().slice(0,5)}`}init_mini();init_settings();init_home();init_records();init_clock();init_files();init_records();var SHARED_WINDOWS=["five_hour","seven_day"],ReadingSchema=object2({window:_enum(
[...SHARED_WINDOWS,"model"]),model:optional2(string3()),percent:number3(),resetTime:number3(),refused:optional2(boolean2())}),
RecordSchema=object2({login:string3(),time:number3(),reading:ReadingSchema}),THRESHOLD_KEYS={five_hour:"fiveHourPercent",
seven_day:"weeklyPercent"},MAX_WINDOW_MS=8*864e5;function isCurrent({resetTime},now){return resetTime>now&&resetTime-now<=
MAX_WINDOW_MS}function readCurrentRecords(ctx){let records=readRecords(getStatePath(ctx,"usage"),RecordSchema,ignoreInvalid).filter(({
reading})=>isCurrent(reading,ctx.now()));if(!records.length)return[];let login=findLoginId()??records.toSorted((a,b)=>b.
time-a.time)[0]?.login;return records.filter(record3=>record3.login===login)}function readUsage(ctx){let windowOrder=ReadingSchema.
shape.window.options;return readCurrentRecords(ctx).map(({reading})=>reading).sort((a,b)=>windowOrder.indexOf(a.window)-
windowOrder.indexOf(b.window))}function formatResetTime(resetTime,now){let date2=new Date(resetTime);return(formatLocalDate(resetTime)===formatLocalDate(
now)?"":date2.toDateString().slice(0,4))+date2.toTimeString().slice(0,5)}function formatReading({window,model,percent,resetTime},now){
return`${{five_hour:"5-hour",seven_day:"weekly",model}[window]} usage is ${Math.floor(percent)}% and resets ${formatResetTime(
resetTime,now)}`}function findReadingBlocker(reading,settings,now){let{window,percent,refused}=reading,summary=formatReading(
reading,now);if(refused)return{code:"usage-exhausted",message:summary};if(percent>=100&&!settings.overage)return{code:"u\
sage-exhausted",message:`${summary} (overage is false)`};if(window==="model")return;let key=THRESHOLD_KEYS[window];if(!(percent<
settings[key]||settings[key]===100))return{code:"usage-threshold",message:`${summary} (${key} is ${settings[key]})`}}function listBlockers(readings,settings,model,now){
return readings.filter(reading=>reading.window!=="model"||reading.model===model).sort((a,b)=>b.resetTime-a.resetTime).flatMap(
reading=>findReadingBlocker(reading,settings,now)??[])}function findUsageBlocker(readings,settings,model,now){return listBlockers(
readings,settings,model,now)[0]}function listUsageStatuses(ctx){let now=ctx.now();return readUsage(ctx).map(reading=>{let blocker=findReadingBlocker(reading,
getMachineSettings(ctx),now),text=blocker?`No run${reading.model?` on ${reading.model}`:""} starts: ${blocker.message}.`:
`The ${formatReading(reading,now)}.`;return{...reading,text,blocksRuns:!!blocker}})}function describeUsage(statuses){return statuses.
map(({text})=>text).join(" ")}init_mini();init_home();init_clock();init_records();var TICK_MINUTES=15;var SCHEDULER_NAMES=["launchd","systemd","cron"],ScheduleSchema=object2({scheduler:_enum(SCHEDULER_NAMES),since:number3()}),
TickSchema=object2({pid:number3(),started:string3(),at:number3(),reached:array2(string3()),missed:array2(string3()),failure:optional2(
string3())}),MAX_TICK_INTERVAL_MS=(2*TICK_MINUTES+5)*6e4;function getSchedulePath(ctx,...path){return getStatePath(ctx,"\
schedule",...path)}function readSchedule(ctx){return readRecord(getSchedulePath(ctx,"installed.json"),ScheduleSchema,ignoreInvalid)}
function isScheduled2(ctx){return readSchedule(ctx)!==void 0}function readLastScheduledTick(ctx){return readRecord(getSchedulePath(
ctx,"tick.json"),TickSchema,ignoreInvalid)}function describeMissedTicks(ctx,now){let schedule=readSchedule(ctx),tick=readLastScheduledTick(
ctx);if(!(!schedule||now-Math.max(schedule.since,tick?.at??0)<MAX_TICK_INTERVAL_MS||tick&&isProcessAlive(ctx,tick)))return tick?
`Scheduled ticks have stopped: the last was ${formatTimeAgo(tick.at,now)}.`:`No scheduled tick has run since the schedul\
e was installed, ${formatTimeAgo(schedule.since,now)}.`}init_settings();init_text();init_mini();init_home();init_write_batch();init_files();init_records();var SyncConfigSchema=object2({url:string3(),id:string3(),
name:string3(),who:string3(),host:string3(),inode:number3()}),SyncStateSchema=object2({tried:optional2(number3()),succeeded:optional2(
number3()),failure:optional2(string3())});function getSyncPath(ctx,...path){return getStatePath(ctx,"sync",...path)}function readSyncConfig(ctx){
return readRecord(getSyncPath(ctx,"link.json"),SyncConfigSchema)}function readLastSyncConfig(ctx){return readSyncConfig(
ctx)??readRecord(getSyncPath(ctx,"last-link.json"),SyncConfigSchema)}function readSyncState(ctx){return readRecord(getSyncPath(ctx,"state.json"),SyncStateSchema,({description})=>({failure:description}))??
{}}var SkippedProjectSchema=object2({name:string3(),why:string3(),base:optional2(string3()),theirs:optional2(string3())});function readSkippedProjects(ctx){
return readRecord(getSyncPath(ctx,"aside.json"),array2(SkippedProjectSchema))??[]}function describeSkippedProject({name,why}){return`${name} is not synced until this is fixed: ${why}`}function getNoticesPath(ctx){return getSyncPath(ctx,"notices.json")}function readNotices(ctx){return readRecord(getNoticesPath(
ctx),array2(string3()),ignoreInvalid)??[]}var ApprovalSchema=object2({projectId:string3(),order:string3()});function findDispatcher(ctx,project){return createSlug(getProjectSettings(ctx,project).dispatcher??"")||void 0}function findRemoteDispatcher(ctx,project){
let syncConfig=readSyncConfig(ctx);return syncConfig&&[findDispatcher(ctx,project)].find(name=>name!==syncConfig.name)}function formatDispatcherHint({
name},project){return`mithra config dispatcher ${name} --project ${project}`}function findDispatcherBlocker(ctx,project){
let syncConfig=readLastSyncConfig(ctx),skippedProject=syncConfig?.url&&readSkippedProjects(ctx).find(({name})=>name===project.
name);if(skippedProject)return describeSkippedProject(skippedProject);let dispatcher=syncConfig&&findDispatcher(ctx,project);
return!syncConfig||dispatcher===syncConfig.name||!dispatcher&&!syncConfig.url?void 0:`${dispatcher?`${dispatcher} runs t\
he orders of ${project.name}`:`${project.name} has no dispatcher, which a shared board needs`}. To run them here: ${formatDispatcherHint(
syncConfig,quoteShellWord(project.name))}`}function findStaleBoardReason(ctx){let failure2=readSyncConfig(ctx)&&readSyncState(
ctx).failure;return failure2&&`the last sync failed: ${failure2}`}init_globs();init_text();var PACKAGES={bwrap:"bubblewrap",socat:"socat",rg:"ripgrep"},INSTALLERS={"apt-get":"install",dnf:"install",pacman:"-S",zypper:"\
install",apk:"add"};function describeMissingSandboxPrograms(){if(process.platform==="darwin")return;if(process.platform!==
"linux")return"the sandbox needs Linux, WSL 2 or macOS";let missingPackages=Object.entries(PACKAGES).flatMap(([program,name])=>isOnPath(
program)?[]:[name]);if(!missingPackages.length)return;let installer=Object.entries(INSTALLERS).find(([program])=>isOnPath(
program))??["apt-get","install"];return`the sandbox lacks ${missingPackages.join(", ")}. Run: sudo ${[...installer,...missingPackages].
join(" ")}`}function selectWorkerModel({models},failureCount){return models[failureCount]??models.at(-1)}function toBlocker(code,message){return message?{code,message}:void 0}function findSandboxBlocker(ctx,project){return isSandboxEnabled(
ctx,project)?toBlocker("sandbox-missing",describeMissingSandboxPrograms()):void 0}function findMachineBlocker(ctx){return isOnPath(
"claude")?findSettingsBlocker(ctx)??toBlocker("disk-full",findDiskFullReason(ctx.home)):{code:"client-missing",message:`\
claude is not on PATH. Install Claude Code; if it is installed, ${isScheduled2(ctx)?"run mithra schedule install again":
"add its directory to PATH"}`}}function readAdmissionState(ctx,isManual=!1){let openRuns=listOpenRuns(ctx),activeRuns=openRuns.
filter(({state,owner,child})=>state==="running"&&(isProcessAlive(ctx,owner)||child&&isProcessAlive(ctx,child)));return{now:ctx.
now(),settings:getMachineSettings(ctx),spend:getTodaysSpend(ctx),usage:readUsage(ctx),suspensions:readSuspensions(ctx),openRuns,
runningCount:activeRuns.length,machineBlocker:findMachineBlocker(ctx),isManual}}function simulateRunStart(admission){admission.
runningCount++,admission.spend.runs++,admission.spend.reserved+=admission.settings.runUsd}function isWithinHours(hours,now){
if(!hours||hours==="always")return!0;let[start=0,end=0]=[...hours.matchAll(/(\d+)(?::(\d+))?/g)].map(([,hour,minute=0])=>Number(
hour)%24*60+Number(minute)),minuteOfDay=new Date(now).getHours()*60+new Date(now).getMinutes();return start<end?minuteOfDay>=
start&&minuteOfDay<end:minuteOfDay>=start||minuteOfDay<end}function findProjectBlocker(ctx,{suspensions,now,isManual,settings,
machineBlocker},project){let suspension=suspensions.find(({project:id,until})=>(!id||id===project.id)&&(!until||until>now&&
!isManual));if(suspension){let hint=suspension.kind==="pause"?". To continue: mithra resume":"";return{code:suspension.kind,
message:describeSuspension(suspension)+hint}}let repository=findRepository(project);if(!repository)return{code:"reposito\
ry-missing",message:"its repository is not on this machine"};let syncBlocker=toBlocker("remote-dispatcher",findDispatcherBlocker(
ctx,project))??(isManual?void 0:toBlocker("stale-board",findStaleBoardReason(ctx)));if(syncBlocker)return syncBlocker;let{
values,problems}=readProjectSettings(ctx,project);if(values.resting&&!isManual)return{code:"resting",message:`it is rest\
ing. To reactivate it: mithra projects wake ${project.name}`};if(problems[0])return{code:"invalid-settings",message:`the\
 project's settings are invalid: ${problems[0]}`};if(!findDefaultBranch(repository))return{code:"no-default-branch",message:`${NO_DEFAULT_BRANCH}\
 --project ${project.name}`};let environmentBlocker=machineBlocker??findSandboxBlocker(ctx,project)??toBlocker("branch-c\
onflict",findBranchPrefixConflict(repository));if(environmentBlocker)return environmentBlocker;if(!(isManual||isWithinHours(
settings.hours,now)))return{code:"outside-hours",message:`it is outside the hours ${settings.hours}`}}function findConcurrencyBlocker({
runningCount,settings}){if(!(runningCount<settings.concurrent))return{code:"concurrency",message:`${runningCount} of ${settings.
concurrent} runs are active (concurrent)`}}function findCapacityBlocker({spend,usage,settings,now},order,failureCount=0){let unsatisfiable=findUnsatisfiableLimit(settings,
!!order.goal);if(unsatisfiable)return{code:"unsatisfiable-limit",message:unsatisfiable};let usageBlocker=findUsageBlocker(
usage,settings,selectWorkerModel(settings,failureCount),now);if(usageBlocker)return usageBlocker;if(spend.runs>=settings.
dailyRuns)return{code:"daily-runs",message:`today's ${settings.dailyRuns} runs are used up (dailyRuns)`};let landingBlocker=order.
goal?void 0:findLandingLimitBlocker(spend,settings);return findBudgetBlocker(spend,settings,settings.runUsd)??landingBlocker}
function describeWaitingOverlap(ctx,openRuns,project,order){let hasOverlap=orderId=>!!readQueue(ctx,project).get(orderId)?.
files.some(otherGlob=>order.files.some(glob=>doGlobsOverlap(glob,otherGlob))),run=openRuns.find(({state,projectId,order:orderId})=>state===
"waiting"&&projectId===project.id&&hasOverlap(orderId));return run&&`it shares files with ${run.order}, which waits to l\
and`}function describeUncommittedOrder(ctx,project,{id}){let work=describeUncommittedWork(ctx,project.id,id);return work&&
`it has ${work}. Commit or discard that, or continue the work: mithra claim ${id}`}function findStartBlocker(ctx,admission,project,order,queue=readQueue(
ctx,project)){let latestRun=admission.openRuns.find(run=>run.projectId===project.id&&run.order===order.id);if(latestRun?.
state==="running")return{code:"running",message:"it is running"};if(latestRun?.state==="waiting"&&order.status==="approv\
ed")return{code:"waiting-to-land",message:`its work is finished and waits to land: ${latestRun.why}`};let orderBlocker=findRunBlocker(
order,{queue})??toBlocker("wrong-repository",findOwnershipBlocker(ctx,project,order.id));if(orderBlocker)return orderBlocker;
let runState={queue,claimed:findClaimBlocker(ctx,listActiveClaims(ctx,project.id),order)??describeUncommittedOrder(ctx,project,
order)??describeWaitingOverlap(ctx,admission.openRuns,project,order),attempts:readAttempts(ctx,{projectId:project.id,order:order.
id})?.failures.length,maxAttempts:admission.settings.attempts};return findRunBlocker(order,runState)??findProjectBlocker(
ctx,admission,project)??toBlocker("preflight",findBaselineBlocker(ctx,project))??findCapacityBlocker(admission,order,runState.
attempts)??findConcurrencyBlocker(admission)}init_repository();init_globs();init_text();init_registry();init_globs();init_text();var PIECE_STATES=["done","running","queued","blocked","failed","yours"],STARTS_NEXT="it starts next",DROPPED="it was dro\
pped";function formatPieceName({goal},id){let key=goal.pieces.find(({order})=>order===id)?.key;return key&&key!==id?`${key}\
 (${id})`:id}function getDoneProgress(zone,lastRun){if(lastRun?.state!=="landed")return{state:"done"};let step=zone==="y\
ellow"||lastRun.causes.some(cause=>cause.endsWith("(yellow)"))?lastRun.summary:void 0;return{state:"done",flags:lastRun.
causes.length?lastRun.causes:void 0,step}}function findUserActionProgress({id,status,art,zone,reason},lastRun){let manualCommands=`\
mithra claim ${id} --worktree, then mithra land ${id}`;if(status==="incomplete")return{state:"failed",reason,next:`try a\
gain (mithra approve ${id}), or do it yourself (${manualCommands})`};if(status==="review"){let next=lastRun?.mergeOrder?
`resolve its conflict: mithra show ${lastRun.mergeOrder}`:`mithra land ${id}`;return{state:"yours",reason:reason??"it is\
 in review",next}}if(zone==="red"||art==="decision")return{state:"yours",reason:reason??"it is your decision",next:`do i\
t yourself (${manualCommands}), or close it: mithra done ${id}`};if(art==="dialogue"){let next=`do it yourself (${manualCommands}\
), or let a worker: mithra approve ${id} --art autonomous`,isBlocked=lastRun?.state==="blocked";return{state:isBlocked?"\
blocked":"yours",reason:isBlocked?lastRun.why:reason??"it is a dialogue order",next}}return status==="proposed"?{state:"\
yours",reason:reason??"it is not approved",next:`mithra approve ${id}`}:void 0}function findQuestionProgress(order){let[
openQuestion]=listOpenQuestions(order);return openQuestion&&{reason:`it asks: ${openQuestion.question}`,next:`mithra ans\
wer ${order.id} "\u2026"`}}function getPendingProgress(ctx,inputs,project,order,earlierPieces){let queue=readQueue(ctx,project),
question=findQuestionProgress(order);if(question)return{state:"blocked",...question};let dependencyIds=[...listDependencies(
queue,order),...order.awaits??[]],droppedId=dependencyIds.find(id=>queue.statusOf(id)==="dropped"||earlierPieces.some(piece=>piece.
order===id&&piece.reason===DROPPED));if(droppedId){let next=`drop it too (mithra drop ${order.id}), or remove the depend\
ency: mithra edit ${order.id} --after none`;return{state:"blocked",reason:`it waits for ${formatPieceName(inputs,droppedId)}\
, which was dropped`,next}}if(dependencyIds.length)return{state:"blocked",reason:`it waits for ${dependencyIds.map(id=>formatPieceName(
inputs,id)).join(", ")}`};let blocked=findOrderBlocker(queue,order)?.message??findClaimBlocker(ctx,listActiveClaims(ctx,
project.id),order);if(blocked)return{state:"blocked",reason:blocked.replace(/(?<=claimed for )\S+/,id=>formatPieceName(inputs,
id))};for(let other of earlierPieces.filter(({reason})=>reason===STARTS_NEXT)){let otherGlobs=queue.get(other.order)?.files??
[],glob=order.files.find(ownGlob=>otherGlobs.some(otherGlob=>doGlobsOverlap(ownGlob,otherGlob)));if(glob)return{state:"b\
locked",reason:`${glob} is claimed for ${formatPieceName(inputs,other.order)}`}}let admission=inputs.getAdmissionState(),
startBlocker=findStartBlocker(ctx,admission,project,order);return startBlocker||simulateRunStart(admission),{state:"queu\
ed",reason:startBlocker?.message??STARTS_NEXT}}function getPieceProgress(ctx,inputs,piece,earlierPieces){let project=findProjectById(
ctx,piece.project),queue=project&&readQueue(ctx,project),status=queue?.statusOf(piece.order);if(!project||!queue||!status)
return{state:"failed",reason:"its order can't be found",next:"diagnose it: mithra doctor"};let runs=inputs.runs.filter(({
order:order2})=>order2===piece.order),[lastRun]=runs;if(status==="done")return getDoneProgress(piece.zone,lastRun);if(isClosed(
{status}))return{state:"failed",reason:DROPPED};let order=queue.get(piece.order),hasIntegrationFailure=runs.find(({tests})=>tests)?.
tests==="clash"||void 0;if(lastRun?.state==="running")return isProcessAlive(ctx,lastRun.owner)?{state:"running",reason:`${lastRun.
stage}, attempt ${lastRun.attempt} on ${lastRun.model}`,...findQuestionProgress(order),clash:hasIntegrationFailure}:{state:"\
queued",reason:"its run's process exited, and the next tick must recover it",clash:hasIntegrationFailure};let claim2=findOrderClaim(
listActiveClaims(ctx,project.id),order.id);return claim2?.remote&&claim2.holder.startsWith(getWorkerKey(""))?{state:"run\
ning",reason:`on ${claim2.remote.machine}, as of the last sync`,...findQuestionProgress(order)}:{...findUserActionProgress(
order,lastRun)??getPendingProgress(ctx,inputs,project,order,earlierPieces),clash:hasIntegrationFailure}}function listPieceStatuses(ctx,inputs){
let pieces=[];for(let piece of inputs.goal.pieces){let{reason,...rest}=getPieceProgress(ctx,inputs,piece,pieces),project=findProjectById(
ctx,piece.project)?.name??piece.project;pieces.push({...piece,project,...rest,reason:reason&&truncateText(collapseWhitespace(
reason),400)})}return pieces}var STATE_DESCRIPTIONS={running:"is running",queued:"is queued",ready:"is ready to land",yours:"is waiting for the user",
landed:"has landed",dropped:"was dropped"};function formatPieceCounts({pieces}){return PIECE_STATES.flatMap(state=>{let pieceCount=pieces.filter(piece=>piece.state===
state).length;return pieceCount?`${pieceCount} ${state}`:[]}).join(", ")}function formatGoalHeadline(status){let partialSuffix=status.
state==="landed"&&status.pieces.some(({state})=>state!=="done")?" in part":"";return`${status.id} ${JSON.stringify(truncateText(
status.title,80))} ${STATE_DESCRIPTIONS[status.state]}${partialSuffix}: ${formatPieceCounts(status)}.`}init_repository();var import_node_path20=require("node:path");init_cache();init_home();init_clock();init_errors();init_files();init_front_matter();init_text();function getFactsDirectory(ctx,project){return project?(0,import_node_path20.join)(project.folder,"memory"):getBoardPath(
ctx,"memory")}function readFact(file,scope){let{data,content}=parseFrontMatter(readText(file)??""),fields=new Map(Object.
entries(data).map(([key,value])=>[key.toLowerCase(),typeof value=="string"?value:void 0])),until=fields.get("until");if(until&&
!parseDate(until))throw new MithraError(`until "${truncateText(until,30)}" must be a date such as 2027-01-31`);return{key:file.
replace(/^.*\/|\.md$/gi,""),scope,fact:content.replace(/\r\n?/g,`
`).trim(),why:fields.get("why"),author:fields.get("author")??"person",date:parseDate(fields.get("date")??""),until:until&&
parseDate(until),file}}function readScope(ctx,project){let directory=getFactsDirectory(ctx,project),files=listDirectory(
directory).flatMap(name=>/^[^.].*\.md$/i.test(name)?`${directory}/${name}`:[]),result={facts:[],problems:[]};return files.
length?cacheByFiles(ctx,"facts",[directory,...files],()=>{for(let file of files)try{result.facts.push(readFact(file,project?.
name??"global"))}catch(error){result.problems.push(`${file}: ${getErrorMessage(error).replace(`${file} `,"it ")}`)}return result.
facts.sort((a,b)=>Date.parse(b.date??"9999")-Date.parse(a.date??"9999")),result}):result}function searchFacts(ctx,project,words=[]){
let scopes=[...project?[readScope(ctx,project)]:[],readScope(ctx,void 0)],today=formatLocalDate(ctx.now()),searchTerms=words.
flatMap(word=>word.toLowerCase().split(/\s+/)),matchesSearch=({key,fact,why,until})=>!(until&&until<today)&&searchTerms.
every(word=>`${key} ${fact} ${why??""}`.toLowerCase().includes(word));return{facts:scopes.flatMap(({facts})=>facts.filter(
matchesSearch)),problems:scopes.flatMap(({problems})=>problems)}}function formatIndexLine({key,scope,fact,why,author,until},maxLength=100){let labels=[scope==="global"&&"global",why&&"d\
ecision",author.startsWith("worker")&&"by a worker",until&&`until ${until}`].filter(Boolean);return`${key}${labels.length?
` (${labels.join(", ")})`:""}: ${truncateText(collapseWhitespace(fact),maxLength)}`}init_registry();init_clock();init_files();init_text();init_mini();init_registry();init_errors();init_text();init_registry();init_home();init_errors();init_files();init_records();init_text();var ProcessSchema2=object2({pid:number3(),
started:string3()}),GoalSchema=object2({id:string3(),title:string3(),created:number3(),pieces:array2(object2({key:string3(),
project:string3(),order:string3(),zone:string3()})),session:optional2(extend2(ProcessSchema2,{key:string3()})),told:optional2(
string3()),driver:optional2(ProcessSchema2),paused:optional2(boolean2())});function getGoalPath(ctx,id,extension="json"){
return getStatePath(ctx,"goals",`${encodeFileName(id)}.${extension}`)}function listOpenGoals(ctx){let goals=new Map;for(let project of listProjects(ctx))for(let id of getQueueSummary(ctx,project).
goals)goals.getOrInsert(id,[]).push(project);return goals}function reconstructGoal(ctx,id){let orders=(listOpenGoals(ctx).
get(id)??[]).flatMap(project=>[...listClosedOrders(project).reverse(),...readQueue(ctx,project).orders].filter(({goal})=>goal===
id).map(order=>({...order,project:project.id}))),epics=orders.filter(order=>orders.some(({epic})=>epic===order.id)),pieces=orders.
filter(order=>!epics.includes(order)).map(({id:id2,project,zone="green"})=>({key:id2,project,order:id2,zone})),created=Math.
min(Date.now(),...orders.map(order=>Date.parse(order.created??"")||1/0));return{id,title:(epics[0]??orders[0])?.title??id,
created,pieces}}function readGoal(ctx,id){return readRecord(getGoalPath(ctx,id),GoalSchema,ignoreInvalid)??reconstructGoal(
ctx,id)}function listGoalIds(ctx){let storedIds=listDirectory(getStatePath(ctx,"goals")).flatMap(name=>name.match(/^([\w-]+)\.json$/)?.[1]??
[]);return[...new Set([...listOpenGoals(ctx).keys(),...storedIds])]}function listGoalProjects(ctx,{pieces}){return[...new Set(
pieces.map(({project})=>project))].flatMap(id=>findProjectById(ctx,id)??[])}var MAX_HISTORY_DAYS=366,BRANCH_NOT_LOCAL="it is not on this machine";function getBranchStatus(ctx,goal,project,pieces,runs){
let unlanded=readQueue(ctx,project).unlanded.filter(piece=>piece.goal===goal.id);if(!unlanded.length)return[];let branch=getGoalBranchName(
goal.id),{commonDir}=project,tip=commonDir&&readRef({commonDir},`refs/heads/${branch}`),testResult=runs.find(run=>run.state===
"landed"&&tip&&run.checked?.commit===tip)?.tests,tests=testResult==="clash"?"failed":testResult??"untested",keys=pieces.
filter(({order})=>unlanded.some(({id})=>id===order.toLowerCase())).map(({key})=>key),incompatiblePiece=pieces.find(piece=>piece.
clash&&piece.project===project.name),withheld=[!tip&&BRANCH_NOT_LOCAL,incompatiblePiece&&`${incompatiblePiece.key} passe\
s alone, and fails together with ${formatList(keys,4)}`,tests==="failed"&&"the tests fail on it"].find(reason=>typeof reason==
"string"),target=commonDir&&findDefaultBranch({...project,commonDir});return{project:project.name,branch,target,pieces:keys,
tests,withheld}}function getSchedulingHint(ctx,pendingPieces){let machines=listProjects(ctx).filter(({name})=>pendingPieces.
some(({project})=>project===name)).map(project=>findRemoteDispatcher(ctx,project));return machines.length&&machines.every(
Boolean)?`The other pieces start with a tick on ${[...new Set(machines)].join(", ")}. To update the status: mithra sync`:
isScheduled2(ctx)?describeMissedTicks(ctx,ctx.now())??"The other pieces start automatically, on the first tick after the\
y are unblocked":"No schedule is installed, so the other pieces don't start automatically. Once they can: mithra dispatc\
h (or: mithra schedule install)"}function findLandingBlockerHint({id,pieces,branches}){if(branches.some(({withheld})=>withheld===
BRANCH_NOT_LOCAL))return"Land it on the machine that ran it, or fetch its branch from there";let incompatiblePiece=pieces.
find(({clash})=>clash);if(incompatiblePiece)return`See how they fail together: mithra runs ${incompatiblePiece.order}`;let key=branches.
find(({withheld})=>withheld)?.pieces.at(-1),order=pieces.find(piece=>piece.key===key)?.order;return order&&`See what fai\
ls: mithra runs ${order}. If only new dependencies are missing, mithra land ${id} installs them and tests again`}function listNextSteps(ctx,status){
let{id,state,pieces,landable}=status,pendingPieces=pieces.filter(piece=>piece.state==="queued"||piece.state==="blocked"),
logPath=getGoalPath(ctx,id,"log"),isStalled=state==="queued"||state==="yours";return compactTexts(state==="running"&&`Wa\
it for it: mithra goal status ${id} --wait`,isStalled&&!!statPath(logPath)?.size&&`Its background process reported a pro\
blem: see ${logPath}`,...pieces.map(({key,next})=>next&&`${key}: ${next}`),state!=="running"&&pendingPieces.length>0&&getSchedulingHint(
ctx,pendingPieces),landable&&`Read ${state==="ready"?"it":"what is done"} (mithra land ${id} --dry-run), then land it: m\
ithra land ${id}`,state!=="running"&&findLandingBlockerHint(status),state==="yours"&&pieces.some(piece=>piece.state==="f\
ailed")&&`Or drop the goal: mithra goal drop ${id}`)}function getGoalState(pieces,{isOpen,isActive,landable}){let hasPieceInState=state=>pieces.
some(piece=>piece.state===state),allClosed=pieces.every(({state,reason})=>state==="done"||reason===DROPPED);return allClosed&&
!isOpen?hasPieceInState("done")?"landed":"dropped":isActive?"running":hasPieceInState("queued")?"queued":landable&&allClosed?
"ready":"yours"}function computeGoalStatus(ctx,goal,{starting=!1}={}){let{id,title,created,driver}=goal,isDriverAlive=!!driver&&
isProcessAlive(ctx,driver),dayCount=Math.min(Math.max(Math.ceil((ctx.now()-created)/864e5),0)+1,MAX_HISTORY_DAYS),runs=listRunsByDays(
ctx,listRecentDays(ctx.now(),dayCount)).filter(run=>run.goal===id),admission,pieces=listPieceStatuses(ctx,{goal,runs,getAdmissionState:()=>admission??=
readAdmissionState(ctx,isDriverAlive||starting)}),projects=listGoalProjects(ctx,goal),branches=projects.flatMap(project=>getBranchStatus(
ctx,goal,project,pieces,runs)),isActive=isDriverAlive||pieces.some(({state:state2,reason})=>state2==="running"||starting&&
reason===STARTS_NEXT),landable=branches.length>0&&!isActive&&!branches.some(({withheld})=>withheld),state=getGoalState(pieces,
{isOpen:listOpenGoals(ctx).has(id),isActive,landable}),sumRuns=getAmount=>runs.reduce((total,run)=>total+getAmount(run),
0),cost={usd:sumRuns(run=>getTotalCost(run).usd??0),reserved:sumRuns(({usd,cap})=>usd===void 0?cap:0),runs:runs.length},
learned=projects.flatMap(project=>searchFacts(ctx,project).facts.filter(({author})=>pieces.some(({order})=>author===`wor\
ker on ${order}`)).map(({key,fact})=>({project:project.name,key,fact}))),status={id,title,created,state,pieces,branches,
landable,cost,learned};return{...status,next:listNextSteps(ctx,status)}}function listGoals(ctx,{project,all}={}){return(all?
listGoalIds(ctx):[...listOpenGoals(ctx).keys()]).map(id=>readGoal(ctx,id)).filter(({pieces})=>!project||pieces.some(piece=>piece.
project===project.id)).sort((a,b)=>b.created-a.created).map(goal=>computeGoalStatus(ctx,goal))}init_registry();init_errors();init_files();init_text();function toRunView(ctx,record3){let{owner,child:_child,given:_given,outcome:_outcome,kind:_kind,task:_task,checkSettings:_checkSettings,
answered:_answered,deferredCost:_deferredCost,...run}=record3,abandoned=run.state==="running"&&!isProcessAlive(ctx,owner);
return{...run,...getTotalCost(record3),log:getRunFilePath(ctx,run.id,LOGS.worker),...abandoned&&{abandoned}}}function describeRun(run){let state=run.abandoned?"interrupted (the next tick recovers it)":run.state==="running"?`runni\
ng (${run.stage})`:run.state,details=[run.model,run.attempt>1&&`attempt ${run.attempt}`,run.usd===void 0?`up to ${formatDollars(
run.cap)}`:formatDollars(run.usd),run.denied.length&&`${formatCount(run.denied.length,"call")} denied`,run.fetchWarning&&
"fetch failed"],reason=run.state!=="running"&&run.why?`: ${truncateText(collapseWhitespace(run.why),240)}`:"";return`${run.
order} ${state}${reason} [${details.filter(Boolean).join(", ")}]`}init_clock();init_text();var UNPUSHED_DAYS=7,STATE_LABELS={review:"in review",waiting:"waiting to land"};function describeUnpushedLandings({
root,commonDir,name,defaultBranch},landed){if(!root||!commonDir)return[];let branch=findDefaultBranch({commonDir,defaultBranch}),
[localTip,remoteTip]=[`refs/heads/${branch}`,`refs/remotes/origin/${branch}`].map(ref=>readRef({commonDir},ref));if(!localTip||
!remoteTip||localTip===remoteTip)return[];let unpushedCommits=runProgram("git",["-C",root,"rev-list",`${remoteTip}..${localTip}`],
{timeout:2e3}).out,unpushedCount=landed.filter(({tip})=>tip&&unpushedCommits.includes(tip)).length;return unpushedCount?
[`${name}: ${formatCount(unpushedCount,"landed order")} on ${branch} ${unpushedCount===1?"is":"are"} not pushed`]:[]}function listRunBlockers(ctx){
let suspensions=readSuspensions(ctx).map(suspension=>`${suspension.project?`${findProjectById(ctx,suspension.project)?.name}\
: `:""}${suspension.kind==="pause"?"":"suspended: "}${truncateText(describeSuspension(suspension),320)} (mithra resume)`),
runnableProjects=listProjects(ctx).filter(project=>getQueueSummary(ctx,project).runnable);if(!runnableProjects.length)return suspensions;
let blocker=findUnsatisfiableLimit(getMachineSettings(ctx))??findMachineBlocker(ctx)?.message??runnableProjects.map(project=>findSandboxBlocker(
ctx,project)?.message).find(Boolean);return blocker?[...suspensions,`Approved orders can't run: ${blocker}`]:suspensions}
var buildRunsSection=(ctx,project)=>{let now=ctx.now(),weekRuns=listRunsByDays(ctx,listRecentDays(now,UNPUSHED_DAYS)),recent=weekRuns.
filter(({began,ended})=>now-(ended??began)<864e5),isStillOpen=run=>{let ownerProject=findProjectById(ctx,run.projectId);
return run.state==="landed"||run.state==="running"||!!ownerProject&&!!readQueue(ctx,ownerProject).get(run.order)},waiting=listOpenRuns(
ctx).filter(({state})=>state==="waiting"),latest=[...new Map([...waiting,...recent.toReversed()].map(run=>[`${run.projectId}\
/${run.order}`,run])).values()].filter(isStillOpen),stateCounts=[...new Set(["landed",...latest.map(({state})=>state)])].
map(state=>`${latest.filter(run=>run.state===state).length} ${STATE_LABELS[state]??state}`).join(", "),reviews=listRecentDays(
now,2).flatMap(day=>listDailyCharges(ctx,day)).filter(({kind,began})=>kind==="review"&&now-began<864e5),cost=[...recent,
...reviews].reduce((sum,{usd})=>sum+(usd??0),0),landed=weekRuns.filter(({state})=>state==="landed"),getSortKey=run=>+(run.
projectId!==project?.id)*2+ +(run.state==="landed");return{lines:compactTexts(latest.length+recent.length>0&&`Runs in th\
e last 24 h: ${stateCounts}; ${formatCount(recent.length,"run")} cost ${formatDollars(cost)}.`,listRunBlockers(ctx),describeUsage(
listUsageStatuses(ctx)),latest.some(({state})=>state==="review")&&"To read one that is in review: mithra land <id> --dry\
-run",[...new Set(landed.map(({projectId})=>projectId))].flatMap(id=>{let ownerProject=findProjectById(ctx,id);return ownerProject?
describeUnpushedLandings(ownerProject,landed.filter(({projectId})=>projectId===id)):[]}),latest.sort((a,b)=>getSortKey(a)-
getSortKey(b)).map(run=>run.state==="landed"?`${run.order} landed${run.goal?` on ${run.target}`:""}: ${truncateText(collapseWhitespace(
run.title),60)}`:truncateText(describeRun(toRunView(ctx,run)),200))),detailsCommand:"mithra runs",maxLength:1100}};function listUnscheduledWarnings(ctx){
let orderCount=listProjects(ctx).reduce((sum,project)=>{let{runnable,beforeStart}=getQueueSummary(ctx,project),approvedCount=runnable+
beforeStart;return approvedCount&&!findRemoteDispatcher(ctx,project)&&!getProjectSettings(ctx,project).resting?sum+approvedCount:
sum},0);return compactTexts(orderCount&&`No schedule starts the ${formatCount(orderCount,"approved order")}: mithra sche\
dule install`)}var buildScheduleSection=ctx=>{if(!isScheduled2(ctx))return{lines:listUnscheduledWarnings(ctx)};let{missed=[],
failure:failure2}=readLastScheduledTick(ctx)??{},problem=describeMissedTicks(ctx,ctx.now())??(failure2?"The last schedul\
ed tick failed.":missed.length>0&&`The last scheduled tick could not reach ${formatList(missed,5)}.`);return problem?{lines:[
`${problem} See: mithra schedule status`]}:void 0},buildGoalsSection=(ctx,project)=>{let goals=listGoals(ctx),projectGoals=goals.
filter(({pieces})=>pieces.some(piece=>piece.project===project?.name));return{title:"Goals",lines:[...new Set([...projectGoals,
...goals])].map(goal=>`${formatGoalHeadline(goal)} ${goal.state==="ready"?"mithra land":"mithra goal status"} ${goal.id}`),
detailsCommand:"mithra goal status"}};init_settings();init_store();init_home();init_errors();init_files();init_text();var MAX_WORKING_MEMORY_LENGTH=2e3;function getWorkingMemoryPath(ctx){
return getBoardPath(ctx,"WORKING_MEMORY.md")}function parseWorkingMemory(raw){let text=raw.replace(/\r\n?/g,`
`).trim(),size=[...text].length,warning=`Working memory is ${Math.floor(size/MAX_WORKING_MEMORY_LENGTH*100)}% full. Save\
 permanent notes with mithra remember, and remove the others with mithra note --drop.`;return{text,size,limit:MAX_WORKING_MEMORY_LENGTH,
warning:size>=MAX_WORKING_MEMORY_LENGTH*.8?warning:void 0}}function readWorkingMemory(ctx){return parseWorkingMemory(readText(getWorkingMemoryPath(ctx))??"")}init_settings();init_registry();init_clock();var import_node_path22=require("node:path");init_cache();init_home();init_files();init_records();var GIT_TIMEOUT_MS=1e3,entries=new Map;function listRefDirectories(commonDir){let listTree=path=>statPath(
path)?.isDirectory()?[path,...listDirectory(path).flatMap(name=>listTree((0,import_node_path22.join)(path,name)))]:[];return[
commonDir,...listTree((0,import_node_path22.join)(commonDir,"refs/heads")),...listTree((0,import_node_path22.join)(commonDir,
"reftable"))]}function createEntry(commonDir){let directories=listRefDirectories(commonDir),fingerprint=getFilesFingerprint(
directories),args=["log","-1","--no-show-signature","--format=%ct","--ignore-missing","--branches","HEAD","--"],{out}=runProgram(
"git",[`--git-dir=${commonDir}`,...args],{env:getGitEnvironment(),timeout:GIT_TIMEOUT_MS});return{directories,fingerprint,
time:Number(out.toString())*1e3||void 0}}function readLastCommitTimes(ctx,projects){let cacheFile=getStatePath(ctx,"cach\
e","last-commit-times.json"),stored=readJson(cacheFile)??{},current={},times=new Map;for(let project of projects){let{commonDir}=project;
if(!commonDir)continue;let isCurrent2=entry2=>!!entry2&&entry2.fingerprint===getFilesFingerprint(entry2.directories),entry=[
stored[commonDir],entries.get(commonDir)].find(isCurrent2)??createEntry(commonDir);entries.set(commonDir,entry),current[commonDir]=
entry,entry.time&&times.set(project,entry.time)}return Object.entries(current).some(([commonDir,entry])=>entry!==stored[commonDir])&&
writeCacheFile(ctx,cacheFile,JSON.stringify(current)),times}var MIN_INACTIVE_DAYS=21;function countDaysSince(time2,now){return time2?Math.max(0,Math.floor((now-time2)/864e5)):null}
function listInactiveProjects(ctx){return[...readLastCommitTimes(ctx,listProjects(ctx))].flatMap(([project,time2])=>{let days=countDaysSince(
time2,ctx.now())??0,open=days>=MIN_INACTIVE_DAYS?getQueueSummary(ctx,project).open:0;return open&&!getProjectSettings(ctx,
project).resting?{name:project.name,days,open}:[]}).sort((a,b)=>b.days-a.days)}init_pending();init_settings();init_registry();init_home();init_clock();init_errors();init_text();init_dist();init_registry();init_home();init_files();init_records();init_text();init_dist();init_home();init_clock();init_errors();init_lock();init_records();init_text();var LINE_KINDS=["say","heads-up","blocker","question","done"];var LineSchema=object({id:string(),at:number(),from:string(),kind:picklist(LINE_KINDS),text:string(),order:optional(string()),
epic:optional(string()),to:optional(string()),reply:optional(string())});function getRoomPath(ctx,project){return getStatePath(
ctx,"room",`${project.id}.jsonl`)}function readRoom(ctx,project,epic){return readLog(getRoomPath(ctx,project),LineSchema).
filter(line=>!epic||line.epic===epic)}function describeRoomLine({id,at,from,kind,text,order,epic,to,reply},now){let details=[
order&&`on ${order}`,epic&&`in ${epic}`,to&&`to ${to}`,reply&&`re #${reply}`,now&&formatTimeAgo(at,now)].filter(Boolean);
return`#${id} ${kind==="say"?"":`${kind} from `}${from}${details.length?` (${details.join(", ")})`:""}: ${text}`}var SharedClaimSchema=object({...omit(ClaimSchema,["checkout","remote"]).entries,expires:number()}),MachineSchema=object(
{name:string(),who:string(),claims:array(SharedClaimSchema),taken:array(string()),room:array(object({...LineSchema.entries,
project:string()}))});function getMachinePath(id){return`machines/${id}/machine.json`}function readMachineRecord(ctx,id){
let record3=readRecord(getBoardPath(ctx,getMachinePath(id)),MachineSchema,ignoreInvalid);return record3&&{...record3,name:truncateText(
collapseWhitespace(record3.name),60),who:truncateText(collapseWhitespace(record3.who),60)}}function readOtherMachines(ctx,localId){
let machines=new Map;for(let id of listDirectory(getBoardPath(ctx,"machines"))){let record3=id!==localId&&readMachineRecord(
ctx,id);record3&&machines.set(id,record3)}return machines}var MAX_LISTED_COMMANDS=5;function hasRunnableOrders(ctx,project){return getQueueSummary(ctx,project).runnable>0}function describeProjectsWithoutDispatcher(ctx,syncConfig,projects=listProjects(
ctx)){let machines=[syncConfig.name,...[...readOtherMachines(ctx,syncConfig.id).values()].map(({name})=>name)],unassigned=projects.
filter(project=>!machines.includes(findDispatcher(ctx,project)??""));if(!unassigned.length)return;let names=unassigned.map(
project=>{let dispatcher=findDispatcher(ctx,project);return dispatcher?`${project.name} (no machine is called ${dispatcher}\
)`:project.name}),withRunnableOrders=unassigned.filter(project=>hasRunnableOrders(ctx,project)),quotedNames=(unassigned.
length===1?unassigned:withRunnableOrders).slice(0,MAX_LISTED_COMMANDS).map(({name})=>quoteShellWord(name)),commands=(quotedNames.
length?quotedNames:["<name>"]).map(name=>formatDispatcherHint(syncConfig,name)).join("; "),runnableClause=withRunnableOrders.
length?`, and approved orders wait in ${formatList(withRunnableOrders.map(({name})=>name),10)}`:"";return`No machine is \
the dispatcher of ${formatList(names,50)}, so nothing runs unattended there${runnableClause}. To make it this one: ${commands}`}
function describeOrdersWithoutDispatcher(ctx,syncConfig){return describeProjectsWithoutDispatcher(ctx,syncConfig,listProjects(
ctx).filter(project=>hasRunnableOrders(ctx,project)))}init_clock();init_text();init_repository();init_registry();var import_node_fs14=require("node:fs"),import_node_path23=require("node:path");init_home();init_files();init_lock();init_records();function getLeasePath(ctx,checkout){return getStatePath(ctx,"leases",
encodeFileName(checkout))}function acquireLease(ctx,checkout,key=ctx.actor.key){let owner=tryAcquireLock(getLeasePath(ctx,checkout),key,ownerKey=>!!findActiveAgent(
ctx,ownerKey,ctx.now()),checkout);return owner===key?void 0:readAgent(ctx,owner)??acquireLease(ctx,checkout,key)}function listLeases(ctx){
return listDirectory(getStatePath(ctx,"leases")).flatMap(name=>{let lockPath=getStatePath(ctx,"leases",name),holder=name.
startsWith(".")?void 0:findLockOwner(lockPath),checkout=holder&&ignoreMissingFile(()=>(0,import_node_fs14.readFileSync)(
(0,import_node_path23.join)(lockPath,holder),"utf8"));return checkout?{checkout,holder}:[]})}function listAgentLeases(ctx,key){
return listLeases(ctx).filter(({holder})=>holder===key)}function releaseLease(ctx,{checkout,holder}){releaseLock(getLeasePath(
ctx,checkout),holder)}function listAgentActivity(ctx,project){let claims=listActiveClaims(ctx,project?.id),leases=listLeases(ctx).map(({checkout,
holder})=>{let gitCheckout=findCheckout(checkout);return{holder,checkout,branch:gitCheckout&&findCurrentBranch(gitCheckout),
project:gitCheckout&&findRegisteredProject(ctx,gitCheckout)?.name}}),agents=listRunningAgents(ctx).map(agent=>{let agentLeases=leases.
filter(lease=>lease.holder===agent.key&&(!project||lease.project===project.name));return{key:agent.key,kind:agent.kind,name:describeAgent(
ctx,agent.key),pid:agent.pid,project:findAgentProject(ctx,agent)?.name,active:getLastActiveTime(ctx,agent.key),claims:claims.
filter(({holder})=>holder===agent.key),leases:isIdle(ctx,agent,ctx.now())?[]:agentLeases.map(({holder:_,...lease})=>lease)}}),
nonAgentClaims=claims.filter(({holder,remote})=>remote||holder==="person");return[...agents.filter(activity=>!project||activity.
project===project.name||activity.claims.length||activity.leases.length),...nonAgentClaims.map(claim2=>({key:claim2.holder,
kind:claim2.remote?"remote":"person",name:describeHolder(ctx,claim2),claims:[claim2],leases:[]}))]}function describeAgentActivity({
name,claims,leases}){let formatLocation=({checkout,branch})=>`${checkout?` in ${checkout}`:""}${branch?` on ${branch}`:""}`,
descriptions=[...claims.map(claim2=>`holds ${claim2.order}${formatLocation(leases.find(({checkout})=>checkout===claim2.checkout)??
claim2)}`),...leases.filter(lease=>!claims.some(({checkout})=>checkout===lease.checkout)).map(lease=>`writes${formatLocation(
lease)}`)];return`${name} ${descriptions.join("; ")||"holds nothing"}`}var import_node_path24=require("node:path");init_repository();init_home();init_clock();init_files();init_text();var MAX_HANDOFFS=30,AUTOMATIC_MARKER="ended without \
a handoff";async function summarizeActivity({checkout,base,since}){let gitCheckout=statPath(checkout)&&findCheckout(checkout);
if(!gitCheckout)return;let range=[`--since=@${Math.floor(since/1e3)-1}`,"--first-parent",base?`${base}..HEAD`:"HEAD","--"],
[log,uncommittedPaths]=await Promise.all([tryRunGit(checkout,["log","--max-count=50","--format=%x01%s","--name-only",...range]),
listUncommittedPaths(checkout)]),commits=log.out.split("").slice(1).map(entry=>entry.split(`
`).filter(Boolean));return{commits:commits.map(([subject=""])=>truncateText(subject,80)).reverse(),touched:[...new Set([
...uncommittedPaths,...commits.flatMap(entry=>entry.slice(1))])],uncommitted:uncommittedPaths,location:`${checkout} on ${findCurrentBranch(
gitCheckout)??"no branch"}`}}function generateHandoffText(summaries){let commits=summaries.flatMap(summary=>summary.commits),
uncommittedPaths=summaries.flatMap(summary=>summary.uncommitted);return{done:commits.length?`committed ${formatList(commits.
map(subject=>`"${subject}"`),5)}`:"",unfinished:uncommittedPaths.length?`not committed: ${formatList(uncommittedPaths,8)}`:
""}}function listHandoffFiles(project){let directory=(0,import_node_path24.join)(project.folder,"handoffs");return listDirectory(
directory).filter(name=>/^\d{4}-\d\d-\d\dT\d+Z-\w+\.md$/.test(name)).sort().map(name=>(0,import_node_path24.join)(directory,
name))}function writeHandoff(ctx,project,summaries,claims,handoffText){let{done,unfinished,next}=handoffText??generateHandoffText(
summaries),formatItem=(label,value)=>value?`- ${label}: ${collapseWhitespace(value)}`:void 0,text=joinLines(`# Handoff o\
f ${formatTimestamp(ctx.now())}${handoffText?"":` (the session ${AUTOMATIC_MARKER})`}`,formatItem("Next",next),formatItem(
"Unfinished",unfinished),claims.flatMap(({order,checkout,branch})=>formatItem("Order",`${order}${branch?` on ${branch}`:
""} in ${checkout}; continue with: mithra claim ${order}`)??[]),formatItem("Done",done),summaries.flatMap(({touched,location})=>formatItem(
"Touched",touched.length?`${formatList(touched,15)} (${location})`:"")??[])),file=(0,import_node_path24.join)(project.folder,
"handoffs",`${new Date(ctx.now()).toISOString().replace(/[:.]/g,"")}-${createRandomId(4)}.md`);return withBoardLock(ctx,
()=>{for(let oldFile of listHandoffFiles(project).slice(0,1-MAX_HANDOFFS))removePath(oldFile);return writeAtomic(file,`${text}\

`),{file,text,automatic:!handoffText}})}function readHandoffs(project,maxCount=MAX_HANDOFFS){return listHandoffFiles(project).
reverse().slice(0,maxCount).map(file=>{let text=readText(file)?.trim()??"";return{file,text,automatic:!!text.split(`
`,1)[0]?.includes(AUTOMATIC_MARKER)}})}var buildWorkingMemorySection=ctx=>{let{text,warning,size,limit}=readWorkingMemory(ctx),maxLength=size<=limit?text.length+
1:limit;return{title:warning?`${warning}
Working memory`:"Working memory",lines:text?text.split(/\n+/):[],detailsCommand:"mithra note",maxLength,isExemptFromTotalLimit:!0}},
buildMemoryIndexSection=(ctx,project)=>{let{facts,problems}=searchFacts(ctx,project);return{title:"Facts (in full: mithr\
a recall <words>)",lines:[...problems.slice(0,1),...facts.slice(0,30).map(fact=>formatIndexLine(fact))],omittedLineCount:Math.
max(facts.length-30,0),detailsCommand:"mithra recall",maxLength:1e3}},buildHandoffSection=(_,project)=>{let[latest,previous]=project?
readHandoffs(project,2):[],handoffs=latest?.automatic&&previous&&!previous.automatic?[latest,previous]:latest?[latest]:[];
return{lines:handoffs.flatMap(({text})=>text.replace(/^# /,"").split(/[\r\n]+/)),detailsCommand:handoffs.at(-1)?.file,maxLength:1100}},
buildActiveAgentsSection=(ctx,project)=>({title:"At work",lines:listAgentActivity(ctx,project).filter(({key,claims,leases})=>key!==
ctx.actor.key||claims.length||leases.length).map(describeAgentActivity),detailsCommand:"mithra who",maxLength:800}),buildWarningsSection=(ctx,project)=>{
let recent=project?readRoom(ctx,project).filter(({at})=>ctx.now()-at<2*36e5):[];return{title:"From other agents, not fro\
m the user",lines:recent.filter(({kind,from},index)=>(kind==="heads-up"||kind==="blocker")&&!recent.slice(index).some(later=>later.
kind==="done"&&later.from===from)).reverse().map(line=>describeRoomLine(line,ctx.now())),detailsCommand:"mithra room",maxLength:500}},
buildSyncSection=(ctx,project)=>{let syncConfig=readSyncConfig(ctx);if(!syncConfig)return;let{succeeded,failure:failure2}=readSyncState(
ctx),pendingKeys=project?describeProjectPendingSettings(ctx,project).map(change=>change.split(" ")[0]):[];return{title:"\
Shared board",lines:compactTexts(failure2&&`Not synced${succeeded?` since ${formatTimeAgo(succeeded,ctx.now())}`:""}, so\
 it may be out of date: ${failure2}`,...readSkippedProjects(ctx).map(describeSkippedProject),pendingKeys.length&&`Settin\
gs from another machine wait for the user (${pendingKeys.join(", ")}). See: mithra sync`,describeOrdersWithoutDispatcher(
ctx,syncConfig),...readNotices(ctx).reverse()),detailsCommand:"mithra sync",maxLength:800}},buildDropBoxSection=ctx=>{if(!getMachineSettings(
ctx).mail&&!listPendingFiles(ctx).length)return;let{describeInbox:describeInbox2,getMailboxProblems:getMailboxProblems2}=(init_status(),__toCommonJS(status_exports));
return{lines:compactTexts(Object.values(getMailboxProblems2(ctx,ctx.now())),describeInbox2(ctx)),detailsCommand:"mithra \
inbox list"}},buildInactiveProjectsSection=ctx=>({title:"Gone quiet",lines:listInactiveProjects(ctx).map(({name,days,open})=>`${name}\
: quiet for ${days} days, ${open} open`),detailsCommand:"mithra projects",maxLength:800,isExemptFromTotalLimit:!0});var buildHeaderSection=(ctx,project)=>{let supervisorNotice=ctx.actor.kind==="session"&&canAccessAllProjects(ctx)?" This\
 session is a supervisor: it may work in every project (--project <name>).":"";if(!project)return{lines:[`Mithra: not in\
 a git repository.${supervisorNotice}`],isExemptFromTotalLimit:!0};let{open}=getQueueSummary(ctx,project),queueSummary=open?
`${formatCount(open,"open order")}. "order backlog" works through them.`:'no open orders. "file an order: \u2026" adds one.';
return{lines:[`Mithra: ${project.name} has ${queueSummary}${supervisorNotice}`],isExemptFromTotalLimit:!0}},buildSubagentHeaderSection=(_,project)=>({
lines:[`Mithra: ${project?`this is ${project.name}. `:""}You share your session's claims; leave closing orders to it.`]}),
SESSION_SECTIONS=[buildHeaderSection,buildProblemsSection,getRepositoryBlock,buildScheduleSection,buildSyncSection,buildRunsSection,
buildWorkingMemorySection,buildMemoryIndexSection,buildGoalsSection,buildTopOrdersSection,buildDueOrdersSection,buildWaitingSection,
buildDropBoxSection,buildHandoffSection,buildActiveAgentsSection,buildWarningsSection,buildInactiveProjectsSection,buildOtherProjectsSection],
SUBAGENT_SECTIONS=[buildSubagentHeaderSection,buildWorkingMemorySection,buildMemoryIndexSection,buildActiveAgentsSection];
async function buildBriefing(ctx,project,{subagent=!1}={}){let failures=new Set,blocks=[];for(let buildSection of subagent?
SUBAGENT_SECTIONS:SESSION_SECTIONS)try{let block=await buildSection(ctx,project);block&&blocks.push(block)}catch(error){
failures.add(getErrorMessage(error))}let failureBlock={title:"Omitted because of read errors",lines:[...failures],detailsCommand:"\
mithra doctor"};return{text:renderBlocks([...blocks,failureBlock],subagent?3e3:6e3),failures:[...failures]}}var import_node_fs16=require("node:fs");init_files();var import_node_fs15=require("node:fs"),import_node_os=require("node:os"),LINUX_TICK_MS=10;function readLinuxProcesses(){
let seconds=(0,import_node_os.uptime)(),bootTime=Date.now()-seconds*1e3+LINUX_TICK_MS;return(0,import_node_fs15.readdirSync)(
"/proc").filter(name=>/^\d+$/.test(name)).flatMap(pid=>{try{let line=(0,import_node_fs15.readFileSync)(`/proc/${pid}/sta\
t`,"utf8"),fields=line.slice(line.lastIndexOf(")")+2).split(" ");return{id:`${pid}-${fields[19]}`,pid:Number(pid),parentPid:Number(
fields[1]),startTime:bootTime+Number(fields[19])*LINUX_TICK_MS,commandLine:(0,import_node_fs15.readFileSync)(`/proc/${pid}\
/cmdline`,"utf8")}}catch{return[]}})}function parsePsOutput(output){return[...output.matchAll(/^ *(\d+) +(\d+) +(\w{3} \w{3} +\d+ [\d:]{8} \d{4}) *(.*)$/gm)].
map(([,pid,parentPid,date2,commandLine=""])=>{let startTime=Date.parse(`${date2} UTC`)+1e3;return{id:`${pid}-${startTime}`,
pid:Number(pid),parentPid:Number(parentPid),startTime,commandLine}})}function listProcesses(){if(process.platform==="lin\
ux")return readLinuxProcesses();let{execFileSync}=require("node:child_process"),options={encoding:"utf8",env:{LC_ALL:"C",
TZ:"UTC"},maxBuffer:2**26};return parsePsOutput(execFileSync("/bin/ps",["-Aww","-o","pid=,ppid=,lstart=,args="],options))}init_records();var MAIN_AGENT="main";function getAgentId(subagent){return subagent?encodeFileName(subagent):MAIN_AGENT}function getCallFile(ctx,key,{
agentId,kind}){return getAgentPath(ctx,key,"calls",`${agentId}.${kind}`)}function listActiveCalls(ctx,key){return listDirectory(getAgentPath(ctx,key,"calls")).flatMap(name=>{let file=getAgentPath(
ctx,key,"calls",name),id=ignoreMissingFile(()=>(0,import_node_fs16.readFileSync)(file,"utf8").trim()),kind=name.endsWith(
".mcp")?"mcp":"shell";return id?{id,agentId:name.slice(0,name.lastIndexOf(".")),kind,startTime:statPath(file)?.mtimeMs??
0}:[]})}function recordCallEnd(ctx,key,call){removePath(getCallFile(ctx,key,call))}function recordBackgroundProcesses(ctx,session,callId){let directory=getAgentPath(ctx,session.key,"background"),recordedIds=new Set(
listDirectory(directory)),childIds=new Set(listProcesses().flatMap(({id,parentPid})=>parentPid===session.pid?id:[]));ensureDirectory(
directory);for(let id of childIds.difference(recordedIds))(0,import_node_fs16.writeFileSync)(`${directory}/${id}`,callId);
for(let id of recordedIds.difference(childIds))removePath(`${directory}/${id}`)}init_dist();init_settings();init_files();init_records();function getApprovalPath(ctx,token){return getAgentPath(ctx,ctx.actor.key,"allowed",token)}var RETRY_WINDOW_MS=10*6e4;function getPromptPath(ctx,callId){return getAgentPath(ctx,ctx.actor.key,"asked",encodeFileName(callId))}function recordPromptApproval(ctx,callId){let tokens=readRecord(getPromptPath(ctx,callId),array(string()),ignoreInvalid);
for(let token of tokens??[])writeAtomic(getApprovalPath(ctx,token),"",{durable:!1});return removePath(getPromptPath(ctx,
callId)),tokens!==void 0}function clearPrompts(ctx){statPath(getAgentPath(ctx,ctx.actor.key,"asked"))&&removePath(getAgentPath(
ctx,ctx.actor.key,"asked"))}init_settings();init_text();init_files();function recordHeartbeat(ctx){let{actor}=ctx;if(actor.kind!=="person"){if(!readAgent(ctx,actor.key)){writeAgent(ctx,actor,
ctx.now());return}if(isIdle(ctx,actor,ctx.now())){for(let claim2 of listAgentClaims(ctx,actor.key))revokeClaim(ctx,claim2,
EXPIRED_CLAIM_REASON);for(let lease of listAgentLeases(ctx,actor.key))releaseLease(ctx,lease)}touchAgent(ctx,actor.key,ctx.
now())}}function removeAgent(ctx,key){for(let claim2 of listAgentClaims(ctx,key))deleteClaim(ctx,claim2);for(let lease of listAgentLeases(
ctx,key))releaseLease(ctx,lease);removePath(getAgentPath(ctx,key))}var import_node_path29=require("node:path");init_settings();init_repository();init_registry();init_files();var YELLOW={zone:"yellow",session:"ask",worker:"wait"},RED={zone:"red",session:"ask",worker:"deny"},ALWAYS_DENIED={zone:"\
red",session:"deny",worker:"deny"},RULES={secret:ALWAYS_DENIED,money:ALWAYS_DENIED,destroy:RED,guard:RED,production:RED,
publish:RED,"default-branch":RED,discard:RED,"sensitive-code":RED,migration:YELLOW,data:YELLOW,flags:YELLOW,deploy:YELLOW,
"env-file":YELLOW,unreadable:YELLOW};function createVerdict(rule,reason){return{rule,zone:RULES[rule].zone,why:reason}}function compareSeverity(a,b){
let names=Object.keys(RULES),getRank=({rule,zone})=>rule!=="project"?names.indexOf(rule):zone==="red"?names.indexOf("mig\
ration")-.5:names.length;return getRank(a)-getRank(b)}var UNKNOWN="\uE000",isKnown=word=>!word.includes(UNKNOWN);var AnalysisLimitError=class extends RangeError{};function consumeSteps({state},steps){if(state.remainingSteps-=steps,state.
remainingSteps<0)throw new AnalysisLimitError}function createScope(hostEnv){return{state:{hostEnv,callText:"",findings:new Map,
writes:new Set,reads:new Set,mithra:[],branches:new Map,written:new Map,selected:new Map,created:new Map,isSecretExposed:!1,
secretUseCount:0,functions:new Map,remainingSteps:1e5},shell:{cwd:hostEnv.cwd,variables:Object.create(null),exported:[]},
context:[],depth:0}}function recordFinding(scope,verdict,details){if(verdict.rule!=="guard"&&(scope.suppressedZone==="all"||scope.suppressedZone===
verdict.zone))return;let subject=details?.subject??scope.subject??scope.state.callText;consumeSteps(scope,subject.length/
500);let isUseOnly=verdict.rule==="secret"&&scope.isSecretUse;isUseOnly&&scope.state.secretUseCount++;let finding={...verdict,
...isUseOnly&&{isUseOnly},...details,why:verdict.why.replace(/\uE000\([\w.:-]*\)/g,"$(\u2026)").replaceAll(UNKNOWN,"$"),
subject:subject.replaceAll(UNKNOWN,"$")},key=`${finding.rule} ${finding.zone} ${finding.checkout} ${finding.isUseOnly} ${subject}`;
scope.state.findings.has(key)||scope.state.findings.set(key,finding)}function flagRule(scope,rule,reason,details){recordFinding(
scope,createVerdict(rule,reason),details)}var classifyCommand=(...args)=>require("./shell-rules.js").classifyCommand(...args);var import_node_path26=require("node:path");function matchesWildcard(text,pattern){if(!pattern.includes("*"))return text===pattern;let[first="",...segments]=pattern.
split("*"),last=segments.pop()??"";if(!text.startsWith(first))return!1;let index=first.length;for(let segment of segments){
let matchIndex=text.indexOf(segment,index);if(matchIndex<0)return!1;index=matchIndex+segment.length}return text.length-last.
length>=index&&text.endsWith(last)}function isOneOf(word,words){return!!word&&!word?.includes(" ")&&` ${words} `.includes(
` ${word} `)}function expandBraces(text){let results=[text];for(let index=0;index<results.length&&results.length<64&&text.length<4096;){
let item=results[index]??"",group=[...item.matchAll(/\{([^{}]*)\}/g)].find(match=>match[1]?.includes(","));if(!group)index++;else{
let prefix=item.slice(0,group.index),suffix=item.slice(group.index+group[0].length);results.splice(index,1,...(group[1]??
"").split(",").map(choice=>prefix+choice+suffix))}}return results}var MAX_INSPECTED_FILES=20,BOARD_REFERENCE=/(\.mithra|MITHRA_HOME)(?!\w|\W{0,3}\/worktrees)|\b(ORDERS|ARCHIVE)\.md|\bboard\/projects\b/;
function hasBoardPathSource({state:{callText,mithra,reads,hostEnv}}){if(mithra.some(([subcommand])=>!isOneOf(subcommand,
"claim next"))||BOARD_REFERENCE.test(callText))return!0;let boardDirectory=`${hostEnv.mithraHome}/board`;return[...reads].
slice(0,MAX_INSPECTED_FILES).some(file=>hostEnv.read(file)?.includes(boardDirectory))}function classifyComputedWrite(scope,path){
let index=path.indexOf(UNKNOWN);index<0||scope.remoteTarget||!scope.state.hostEnv.mithraHome.startsWith(path.slice(0,index))||
hasBoardPathSource(scope)&&flagRule(scope,"guard","changes a file whose path is computed at run time and may be on Mithr\
a's board")}var import_node_path25=require("node:path");function isSquashMerged(hostEnv,root,ref,target){let options=["--no-ext-diff","--no-textconv","--no-color","--no-renames"],
getPatchIds=args=>{let patches=hostEnv.queryGit(root,args);return patches&&hostEnv.queryGit(root,["patch-id","--stable"],
patches)?.match(/^\w+/gm)||[]},[patchId]=getPatchIds(["diff",...options,`${target}...${ref}`,"--"]);if(!patchId)return!1;
let pathspecs=hostEnv.queryGit(root,["diff",...options,"--name-only","-z",`${target}...${ref}`,"--"])?.split("\0").filter(
Boolean).slice(0,200)??[],log=["log","-p","-100","--full-diff","--format=commit %H",...options,`${ref}..${target}`];return getPatchIds(
[...log,"--",...pathspecs]).includes(patchId)}function isMergedOrPushed(hostEnv,root,ref){let{main:main2}=hostEnv.getBranches(
root),targets=[`refs/remotes/origin/${main2}`,`refs/heads/${main2}`].filter(target=>target!==ref&&hostEnv.hasRef(root,target)),
unsaved=hostEnv.queryGit(root,["rev-list","-1",ref,"--not","--remotes",...targets,"--"]);return unsaved===""||unsaved!==
void 0&&targets.some(target=>isSquashMerged(hostEnv,root,ref,target))}function hasUnsavedWork(hostEnv,root){if(hostEnv.queryGit(
root,["status","--porcelain","-unormal"])!=="")return!0;let revisions=hostEnv.getPathKind((0,import_node_path25.join)(root,
".git"))==="file"?["HEAD","--not","--branches","--remotes"]:["--all","--not","--remotes","--tags"];return hostEnv.queryGit(
root,["rev-list","-1",...revisions,"--"])!==""}function isTracked(hostEnv,root,path){return!!hostEnv.queryGit(root,["--literal-pathspecs","ls-files","--",path])}init_globs();var normalizeCommand=text=>text.trim().replace(/^\.\//,"");function matchesPathEntry(entry,path){return matchesGlob(path.
toLowerCase(),(/^\*[^/]*$/.test(entry)?`**/${entry}`:entry).toLowerCase())}function matchesCommandEntry(entry,words){let pattern=normalizeCommand(
entry).replace(/["']/g,"").replace(/\s+/g," ");if(!pattern.includes(" "))return!pattern.startsWith("*")&&matchesWildcard(
normalizeCommand(words[0]??""),pattern);let line=normalizeCommand(words.join(" "));return matchesWildcard(line,pattern)||
matchesWildcard(`${line} `,`${pattern.replace(/ \*$/,"")} *`)}function findListedZone(lists,matchesEntry){for(let zone of[
"red","yellow"]){let entry=lists[zone].find(candidate=>matchesEntry(candidate,zone));if(entry)return{rule:"project",zone,
why:`matches "${entry}" in the project's ${zone} list`}}return lists.green.some(entry=>matchesEntry(entry,"green"))?"gre\
en":void 0}var SOURCE_FILE=/\.([cm]?[jt]sx?|py|rb|go|rs|java|kt|php|cs|swift|exs?|c|h|cpp|sh|vue|svelte|tf|md|mdx|rst|html|css)$/,DOCUMENT_OR_IMAGE=/\.(md|mdx|rst|adoc|txt|png|jpe?g|gif|svg|webp|ico|pdf|log|csv|snap|patch|diff)$/,
TEMPLATE=/(^|[._-])(example|sample|template|tmpl|tpl)(\.(?!key|pem)\w+)?$|\.(dist|defaults?|schema)(\.(json|ya?ml|env))?$/,
VENDORED_OR_GENERATED=/(^|\/)(node_modules|vendor|\.?venv|site-packages|__pycache__|dist|build|coverage|target|\.next|\.cache)\//,
TEST_PATH=/(^|\/)(tests?|specs?|__tests__|__mocks__|__snapshots__|e2e|cypress|fixtures?|testdata)\/|\/__(tests|mocks|snapshots)__$|[._-](test|spec|stories|cy)\.[^/]*$|(^|\/)(test_[^/]*|conftest\.py)$/,
PAYMENT_PROVIDERS="stripe paypal braintree adyen mollie klarna paddle razorpay chargebee recurly lemonsqueezy gocardless\
 squareup paystack flutterwave mercadopago worldpay authorizenet payoneer afterpay revenuecat alipay sumup",PUBLIC_CERTIFICATE=/^(?!.*(key|priv))(.*[._-])?(leaf|signer|issuer|intermediate|root|peer|crl|x509)\d*[._-].*pem$/,
getFileName=path=>path.slice(path.lastIndexOf("/")+1);function splitIdentifier(name){return name.replace(/([a-z\d])([A-Z])/g,
"$1 $2").toLowerCase().split(/[^a-z\d]+/).filter(Boolean)}function getEnvFileKind(name){if(!name.includes("env")&&!name.includes(".vars")||!/^\.env(rc)?($|[._*~-])|\.env$|^\.(dev|prod|production|staging)\.vars($|\.)|^\.flaskenv$/.
test(name)||TEMPLATE.test(name)||SOURCE_FILE.test(name))return;let words=splitIdentifier(name);return words.some(word=>isOneOf(
word,"prod production live prd keys"))?"production":words.some(word=>isOneOf(word,"test testing ci"))?void 0:"other"}function isEnvFile(path){
return getEnvFileKind(getFileName(path).toLowerCase())==="other"}function isSecretFile(path){let lowerPath=path.toLowerCase(),
name=getFileName(lowerPath);return getEnvFileKind(name)==="production"?!0:!name||name.endsWith(".pub")||SOURCE_FILE.test(
name)&&!name.endsWith(".sh")||TEMPLATE.test(name)||/(^|\/)(node_modules|site-packages|fixtures|testdata)\//.test(lowerPath)?
!1:/(^|\/)\.ssh\//.test(lowerPath)?!/^(config|known_hosts|authorized_keys|allowed_signers)/.test(name):/\.(pem|key|crt|cer)$/.
test(name)?!(/pub(lic|key)?[._-]/.test(name)||PUBLIC_CERTIFICATE.test(name)||/\.(crt|cer)$/.test(name))&&(/key|priv/.test(
name)||!/cert|chain|csr|dhparam|bundle|(^|[._-])(root)?ca[._-]|ssl\/certs/.test(name)):/^id_(rsa|dsa|ecdsa|ed25519)|^ssh_host_.*_key$|^deploy[_-]key$|\.(p12|pfx|p8|jks|keystore|ppk|kdbx|tfstate(\.backup)?|keychain(-db)?)$/.
test(name)||/^([._]netrc|\.(pgpass|git-credentials|pypirc|my\.cnf|mylogin\.cnf|vault-token|vault[_-]pass.*|s3cfg|boto|terraformrc|htpasswd|secrets|databrickscfg|pg_service\.conf|authinfo)|kubeconfig(\.ya?ml)?)$/.
test(name)||/(^|[._-])(credentials|secrets|service[_-]?account([_-]?key)?|sa[_-]key)(\.tfrc)?\.(json|ya?ml|toml|ini|csv|tfvars)$|^(client_secret|service[_-]?account|.*firebase-adminsdk).*\.json$/.
test(name)||/(^|\/)\.(aws\/(credentials|(sso|cli)\/cache)|kube\/config|docker\/config\.json|gem\/credentials|cargo\/credentials|gnupg\/(private|secring)|azure\/.*token|password-store\/|fly\/config|m2\/settings|composer\/auth|codex\/auth|local\/share\/keyrings|kamal\/secrets|wrangler\/config|(cache\/)?huggingface\/(stored_)?token|railway\/config|supabase\/access-token|doppler\/)/.
test(lowerPath)||/\/(\.config|library\/(application support|preferences))\/(anthropic\/|gh\/hosts|hub$|glab-cli\/config|gcloud\/(.*credentials|access_tokens)|stripe\/config|doctl\/config|rclone\/rclone|sops\/age|op\/config|netlify\/config|git\/credentials|configstore\/firebase|hcloud\/cli|linode-cli$|scw\/config|argocd\/config|containers\/auth|composer\/auth|pypoetry\/auth)/.
test(lowerPath)||/\/library\/keychains\/|\/com\.vercel\.cli\/auth|^\/etc\/g?shadow$|^\/proc\/[^/]+\/environ$/.test(lowerPath)||
/(^|\/)\.?secrets\//.test(lowerPath)&&!/^\.git|\.sh$/.test(name)&&!/(^|\/)(src|lib|docs?|tests?|templates)\//.test(lowerPath)}
function isShellStartupFile(path){return/^\.(bash(rc|_profile|_login|_logout|_aliases)|z(shrc|shenv|profile|login|logout)|profile|[ck]shrc|tcshrc|config\/fish\/(config\.fish|conf\.d\/.*))$/i.
test(path)}function isGuardFile(path){let lowerPath=path.toLowerCase();return[".claude",".git",".husky","managed-",".mcp"].
some(word=>lowerPath.includes(word))?/(^|\/)(\.mcp\.json$|\.claude\/(dev-mods(\/|$)|scheduled_tasks\.json$))/.test(lowerPath)||
/(^|\/)\.claude\/skills(\/[^/.]+)?$|(^|\/)\.claude\/skills\/.*(\/(\.claude-plugin|hooks)(\/|$)|\.[cm]?[jt]sx?$)/.test(lowerPath)?
!0:/(^|\/)(\.claude\/(settings[^/]*\.json$|(plugins|hooks)(\/|$))|\.claude\.json$|managed-settings\.(json|d)|\.git\/(hooks(\/|$)|config$)|\.(husky|githooks)(\/|$))/.
test(lowerPath):!1}function findSensitiveKind(path){let lowerPath=path.toLowerCase(),name=getFileName(lowerPath);if(!`li\
cen copying terms tos privacy eula payment billing lemon ${PAYMENT_PROVIDERS}`.split(" ").some(word=>lowerPath.includes(
word))||VENDORED_OR_GENERATED.test(lowerPath)||TEST_PATH.test(lowerPath)||/[a-z](Tests?|Spec)\.\w+$|\.Tests?\//.test(path))
return;if(/^((un)?licen[cs]e|copying)([.-](md|txt|rst|html|mit|apache|bsd|lesser|l?gpl)[\d.-]*)*$/.test(name)||lowerPath.
startsWith("licenses/")&&name.endsWith(".txt")||/(^|[/._-])(terms[_ -]?(of[_ -]?(service|use|sale)|(and|&)?[_ -]?conditions)|privacy[_ -]?(policy|notice|statement))([/._-]|$)/.
test(lowerPath)||/(^|\/)(terms|tos|privacy|eula)(\.[a-z]{2})?(\.(mdx?|html?|txt|rst|pdf|astro)|\/(page|index)\.(mdx?|html|[jt]sx))|(^|\/)(legal|pages)\/(terms|tos|privacy)\./.
test(lowerPath))return"legal text";if(DOCUMENT_OR_IMAGE.test(name)||/^docs?\//.test(lowerPath))return;let words=[...splitIdentifier(
getFileName(path)).flatMap((word,index,nameWords)=>[word,word+(nameWords[index+1]??"")]),...splitIdentifier(name)];return!/\.(s?css|less)$/.
test(name)&&words.some(word=>isOneOf(word,PAYMENT_PROVIDERS))||/(^|\/)\(?(payments?|billing)\)?\//.test(lowerPath)?"paym\
ent code":void 0}var matchesAnyName=(pattern,names)=>names.some(name=>pattern.test(name));function hasProductionName(names){return matchesAnyName(
/(?<![a-z\d]|(non|pre|not)[_.-])(prod|production|live(?![_.-](reload|server|preview|share))|prd)(?![a-z])/i,names)||matchesAnyName(
/^-[a-zA-Z]prod(uction)?(?![a-z])/,names)||matchesAnyName(/Prod(uction)?(?![a-z])(?<!(Non|Pre)Prod(uction)?)/,names)}var isProductionHost=({remoteTarget,context})=>remoteTarget==="host"&&hasProductionName(context);var GENERATED_DIRECTORIES="node_modules .git dist build target coverage vendor venv .venv .next .cache __pycache__",SECRET_DIRECTORY=/(^|\/)(\.(ssh|aws|gnupg|kube|azure|docker|password-store)|\.?secrets|\.config\/(anthropic|gcloud|gh)|Keychains)$/,
DEVICE2=/^\/dev\/(?!null$|zero$|std|tty|fd\/|pts\/|shm\/|u?random$|tcp\/|udp\/|full$)/,isWithin2=(path,directory)=>path===
directory||path.startsWith(directory.endsWith("/")?directory:`${directory}/`);function resolveWordPath(scope,word,followLastSymlink=!0){
let{hostEnv}=scope.state,truncatedWord=word.length>1024?`${word.slice(0,512)}${word.slice(-512)}`:word,rawPath=truncatedWord.
startsWith("/")||truncatedWord.startsWith(UNKNOWN)?truncatedWord:`${scope.shell.cwd}/${truncatedWord}`;if(consumeSteps(scope,
4+truncatedWord.split("/").length),scope.remoteTarget||!rawPath.startsWith("/"))return rawPath;let path=(rawPath.includes(
"/..")?rawPath.split(/\/\.\.(?=\/|$)/):[rawPath]).reduce((directory,rest)=>`${(0,import_node_path26.dirname)(hostEnv.resolveRealPath(
(0,import_node_path26.resolve)(directory)))}${rest}`),absolutePath=(0,import_node_path26.resolve)(path);return absolutePath.
startsWith("/dev/")||absolutePath.startsWith("/proc/")?absolutePath:followLastSymlink||rawPath.endsWith("/")||rawPath.endsWith(
"/.")?hostEnv.resolveRealPath(absolutePath):(0,import_node_path26.join)(hostEnv.resolveRealPath((0,import_node_path26.dirname)(
absolutePath)),(0,import_node_path26.basename)(absolutePath))}function isLocal(scope,path){return!scope.remoteTarget&&path.
startsWith("/")&&!path.startsWith("/dev/")}function isTemporary(hostEnv,path){let protectedDirectories=[hostEnv.userHome,
hostEnv.mithraHome,...hostEnv.claudeHomes];return hostEnv.tempDirectories.some(temp=>isWithin2(path,temp)&&!protectedDirectories.
some(home=>isWithin2(home,path)||isWithin2(path,home)&&!isWithin2(temp,home)))}function findProjectRelativePath(scope,path){
let{hostEnv}=scope.state;if(!isLocal(scope,path))return;let root=hostEnv.findContainingCheckout((0,import_node_path26.dirname)(
path))?.root??hostEnv.cwd;return isWithin2(path,root)?path.slice(root==="/"?1:root.length+1):void 0}function containsSecrets(scope,path){
let{hostEnv}=scope.state;return path===(0,import_node_path26.join)(hostEnv.userHome,".npmrc")?!0:hostEnv.getPathKind(path)!==
"directory"?isSecretFile(path)||(0,import_node_path26.basename)(path)[0]==="."&&SECRET_DIRECTORY.test(path):SECRET_DIRECTORY.
test(path)&&(!path.endsWith("/secrets")||hostEnv.list(path).some(({name})=>isSecretFile(`${path}/${name}`)))}function isGuarded({
state:{hostEnv}},path){if(isWithin2(path,hostEnv.mithraHome)&&!path.startsWith(`${hostEnv.mithraHome}/worktrees/`)||isWithin2(
path,hostEnv.userHome)&&isShellStartupFile((0,import_node_path26.relative)(hostEnv.userHome,path)))return!0;let pluginRoot=hostEnv.
env.CLAUDE_PLUGIN_ROOT&&hostEnv.resolveRealPath(hostEnv.env.CLAUDE_PLUGIN_ROOT);if(pluginRoot&&["dist","hooks","bin",".c\
laude-plugin"].some(name=>isWithin2(path,(0,import_node_path26.join)(pluginRoot,name))))return!0;let claudeHome=hostEnv.
claudeHomes.find(home=>isWithin2(path,home));return claudeHome?path===claudeHome||isGuardFile(path)||isGuardFile(`.claud\
e/${(0,import_node_path26.relative)(claudeHome,path)}`):isGuardFile(path)}function classifyPath(scope,operation,path,alias=path){
let{hostEnv}=scope.state;consumeSteps(scope,3);let isWrite=operation!=="reads",relativePath=findProjectRelativePath(scope,
path),displayPath=relativePath||path,names=alias===path?[path]:[path,alias],sensitiveKind=isWrite&&relativePath&&findSensitiveKind(
hostEnv.getPathKind(path)==="directory"?`${relativePath}/`:relativePath),verdicts=[],isProduction=isProductionHost(scope);
if(isProduction&&isWrite&&isOneOf(path.split("/",2)[1],"etc srv opt usr var")&&!path.startsWith("/var/tmp/")&&verdicts.push(
createVerdict("production",`${operation} ${displayPath} on a production host`)),names.some(name=>containsSecrets(scope,name)||
isProduction&&isEnvFile(name))?verdicts.push(createVerdict("secret",`${operation} ${displayPath}, which contains secrets`)):
names.some(isEnvFile)&&hostEnv.getPathKind(path)!=="directory"&&verdicts.push(createVerdict("env-file",`${operation} the\
 env file ${displayPath}`)),sensitiveKind&&verdicts.push(createVerdict("sensitive-code",`${operation} ${displayPath}, wh\
ich is ${sensitiveKind}`)),isWrite&&!scope.remoteTarget&&names.some(name=>isGuarded(scope,name))&&verdicts.push(createVerdict(
"guard",`${operation} ${displayPath}, which controls what agents and git may do`)),isWrite&&classifyComputedWrite(scope,
path),!isWrite&&!verdicts.length)return;let listedZone=findListedZone(hostEnv.settings,entry=>matchesPathEntry(entry,relativePath??
path.slice(1)));isWrite&&listedZone&&listedZone!=="green"&&verdicts.push(listedZone);for(let verdict of verdicts)(listedZone!==
"green"||verdict.rule==="guard")&&recordFinding(isWrite?{...scope,isSecretUse:!1}:scope,verdict,{subject:path})}function recordPath(scope,paths,path){
let isValidPath=!path.includes("\0")&&path.split("/").every(name=>name.length<256||!isKnown(name));isLocal(scope,path)&&
isValidPath&&paths.add(isKnown(path)?path:(0,import_node_path26.dirname)(path.slice(0,path.indexOf(UNKNOWN)+1)))}function analyzeRead(scope,word){
if(!word||word==="-")return;let path=resolveWordPath(scope,word);recordPath(scope,scope.state.reads,path),classifyPath(scope,
"reads",path,resolveWordPath(scope,word,!1))}function isDisposableCheckout({state:{hostEnv,created,writes}},root){return created.has(root)?!0:hostEnv.findContainingCheckout(
root)?.root!==root?!1:hostEnv.isCreatedInSession(root)&&isTemporary(hostEnv,root)?!0:![...writes].some(path=>path.startsWith(
`${root}/`))&&!hasUnsavedWork(hostEnv,root)}function analyzeWrite(scope,word){if(!word||word==="-")return;let path=resolveWordPath(scope,word);if(path.startsWith("/\
dev/")){DEVICE2.test(path)&&flagRule(scope,"destroy",`writes to the device ${path}`);return}recordPath(scope,scope.state.
writes,path),classifyPath(scope,"changes",path,resolveWordPath(scope,word,!1))}function listFilesRecursively(scope,directory){let files=[],directoryQueue=isLocal(scope,directory)&&!isOneOf((0,import_node_path26.basename)(
directory),GENERATED_DIRECTORIES)?[directory]:[];for(let parent of directoryQueue){let entries2=scope.state.hostEnv.list(
parent).slice(0,1e3-files.length);consumeSteps(scope,1+entries2.length);for(let{name,isDirectory}of entries2)isDirectory?
!isOneOf(name,GENERATED_DIRECTORIES)&&directoryQueue.length<300&&directoryQueue.push((0,import_node_path26.join)(parent,
name)):files.push((0,import_node_path26.join)(parent,name))}return files}var classifyMcpCall=(...args)=>require("./mcp-rules.js").classifyMcpCall(...args);var import_node_path27=require("node:path");var ENVIRONMENT=`${UNKNOWN}(env)`;function analyzeGlobRead(scope,directory,globs){let secretPatterns=globs.slice(0,20).flatMap(expandBraces).map(glob=>(0,import_node_path27.basename)(
glob)).filter(pattern=>/env|pem|key|secret|credential|id_/i.test(pattern)&&pattern[0]!=="!");if(secretPatterns.length)for(let file of listFilesRecursively(
scope,resolveWordPath(scope,directory)))secretPatterns.some(pattern=>matchesWildcard((0,import_node_path27.basename)(file),
pattern))&&analyzeRead(scope,file)}var TOOLS_WITHOUT_FILES="Glob Agent Task Skill SlashCommand TodoWrite EnterWorktree WebFetch WebSearch AskUserQuestion",
PATH_KEY=/^((file|local|notebook|source|absolute)_?)?paths?$|^(files?|attachments?)$/i;function findStrings(value,keyPattern,key="",depth=0){
return typeof value=="string"?keyPattern.test(key)?[value]:[]:typeof value!="object"||value===null||depth>3?[]:Object.entries(
value).flatMap(([name,child])=>findStrings(child,keyPattern,Array.isArray(value)?key:name,depth+1))}var expandHome=(scope,path)=>path.
replace(/^~(?=\/|$)/,scope.state.hostEnv.userHome);function classifyWorktreeRemoval(scope){let{hostEnv}=scope.state,root=hostEnv.
findContainingCheckout(hostEnv.cwd)?.root;(!(root&&hostEnv.getPathKind(`${root}/.git`)==="file")||!isDisposableCheckout(
scope,root)||!isMergedOrPushed(hostEnv,root,"HEAD"))&&flagRule(scope,"discard","deletes a worktree with its changes and \
its branch",{checkout:root})}function classifyMcpTool(outerScope,tool,input){let listedZone=findListedZone(outerScope.state.
hostEnv.settings,entry=>matchesCommandEntry(entry,[tool]));listedZone&&listedZone!=="green"&&recordFinding(outerScope,listedZone);
let scope=listedZone==="green"?{...outerScope,suppressedZone:"all"}:outerScope;if(classifyMcpCall(scope,tool,input),!(/^mcp__(plugin_mithra_)?mithra__/.
test(tool)||splitIdentifier(tool).some(word=>isOneOf(word,"list info stat tree"))))for(let path of findStrings(input,PATH_KEY).
map(rawValue=>expandHome(scope,rawValue)))path.startsWith("/")&&scope.state.hostEnv.getPathKind(path)==="file"&&analyzeRead(
scope,path)}function classifyUnknownTool(scope,tool,input){let isWriting=splitIdentifier(tool).some(word=>isOneOf(word,"\
write edit save patch delete"));for(let command of findStrings(input,/^(command|cmd)$/))classifyCommand(scope,command);for(let path of findStrings(
input,PATH_KEY))(isWriting?analyzeWrite:analyzeRead)(scope,expandHome(scope,path))}function classifyTool(scope,tool,input){
let rawPath=input.file_path??input.notebook_path??input.path,path=typeof rawPath=="string"?expandHome(scope,rawPath):"";
tool==="Read"?analyzeRead(scope,path):isOneOf(tool,"Edit MultiEdit Write NotebookEdit")?analyzeWrite(scope,path):tool===
"Grep"?(analyzeRead(scope,path||"."),typeof input.glob=="string"&&analyzeGlobRead(scope,path||".",input.glob.split(" "))):
tool.startsWith("mcp__")?classifyMcpTool(scope,tool,input):tool==="CodeHost"?classifyMcpCall(scope,"mcp__github__call",input):
tool==="ExitWorktree"?input.discard_changes&&input.action!=="keep"&&classifyWorktreeRemoval(scope):tool==="CronCreate"?input.
durable&&flagRule(scope,"guard","schedules a prompt that persists after the session"):tool==="PublishPlugin"?flagRule(scope,
"publish","publishes a plugin"):tool==="SavePlugin"?flagRule(scope,"guard","changes Claude Code's plugins"):tool==="Remo\
teTrigger"?/^(list|get)/.test(`${input.action}`)||flagRule(scope,"unreadable","starts or changes a remote agent, which h\
as no guard"):isOneOf(tool,TOOLS_WITHOUT_FILES)||(tool==="PowerShell"&&flagRule(scope,"unreadable","runs PowerShell, whi\
ch the guard cannot parse"),classifyUnknownTool(scope,tool,input))}function classifyToolCall({tool,input},hostEnv){let scope=createScope(hostEnv),command=(tool==="Bash"||tool==="Monitor")&&
typeof input.command=="string"?input.command:void 0;scope.state.callText=command??`${tool} ${JSON.stringify(input)}`;let plainMithra=!1;
try{command===void 0?classifyTool(scope,tool,input):plainMithra=classifyCommand(scope,command)}catch(error){if(!(error instanceof
RangeError))throw error;scope.state.remainingSteps=Number.POSITIVE_INFINITY,flagRule(scope,"unreadable","is too long or \
too deeply nested to analyze; split it into several commands")}let{findings,writes,reads,mithra}=scope.state,keyByCall=finding=>finding.
zone==="red"&&!finding.isUseOnly&&finding.rule!=="sensitive-code"?{...finding,subject:`${hostEnv.cwd} ${finding.why} ${scope.
state.callText}`}:finding;return{findings:[...findings.values()].map(keyByCall).sort(compareSeverity),writes:[...writes],
reads:[...reads],mithra,plainMithra}}var import_node_fs17=require("node:fs"),import_node_path28=require("node:path");init_repository();init_registry();init_files();
function ignoreErrors(read){try{return read()}catch{return}}function memoizeByPath(read){let results=new Map;return path=>(results.
has(path)||results.set(path,read(path)),results.get(path))}var MAX_GIT_QUERIES=100;function runGit2(cwd,args,input){let{
execFileSync}=require("node:child_process"),options={cwd,input,encoding:"utf8",stdio:"pipe",timeout:3e3,maxBuffer:2**24};
return ignoreErrors(()=>execFileSync("git",["-c","core.fsmonitor=false","--no-optional-locks",...args],options))}function createHostEnvironment({
cwd,userHome,mithraHome,env,settings,sessionStart=1/0}){let getStats=memoizeByPath(statPath),getPathKind=path=>getStats(
path)&&(getStats(path)?.isDirectory()?"directory":"file"),followLinks=(path,linkCount)=>{if(getStats(path)||(0,import_node_path28.dirname)(
path)===path)return ignoreErrors(()=>resolveRealPath(path))??path;let directory=getRealPath((0,import_node_path28.dirname)(
path)),linkTarget=linkCount<8&&getStats(directory)&&ignoreErrors(()=>(0,import_node_fs17.readlinkSync)(path));return linkTarget?
followLinks((0,import_node_path28.resolve)(directory,linkTarget),linkCount+1):(0,import_node_path28.join)(directory,(0,import_node_path28.basename)(
path))},getRealPath=memoizeByPath(path=>followLinks(path,0)),findDirectoryCheckout=memoizeByPath(directory=>ignoreErrors(
()=>findCheckout(directory))),findPathCheckout=path=>getPathKind(path)==="directory"||(0,import_node_path28.dirname)(path)===
path?findDirectoryCheckout(path):findPathCheckout((0,import_node_path28.dirname)(path)),resolveDirectories=(...paths)=>paths.
flatMap(path=>path?[getRealPath((0,import_node_path28.resolve)(cwd,path))]:[]),gitOutputs=new Map,queryGit=(directory,args,input)=>gitOutputs.
getOrInsertComputed(JSON.stringify([directory,args,input]),()=>gitOutputs.size<MAX_GIT_QUERIES?runGit2(directory,args,input):
void 0);return{cwd:getRealPath(cwd),userHome:getRealPath(userHome),mithraHome:getRealPath(mithraHome),claudeHomes:resolveDirectories(
(0,import_node_path28.join)(userHome,".claude"),env.CLAUDE_CONFIG_DIR),tempDirectories:resolveDirectories(env.CLAUDE_JOB_DIR&&
(0,import_node_path28.join)(env.CLAUDE_JOB_DIR,"tmp"),"/tmp","/var/tmp",env.TMPDIR),env,settings,resolveRealPath:getRealPath,
getPathKind,findContainingCheckout:findPathCheckout,list:memoizeByPath(directory=>(ignoreErrors(()=>(0,import_node_fs17.readdirSync)(
directory,{withFileTypes:!0}))??[]).map(entry=>({name:entry.name,isDirectory:entry.isDirectory()}))),read:memoizeByPath(
file=>{let stats=getStats(file);return stats?.isFile()&&stats.size<=2**20?ignoreErrors(()=>(0,import_node_fs17.readFileSync)(
file,"utf8")):void 0}),getBranches:memoizeByPath(root=>{let checkout=findDirectoryCheckout(root);if(!checkout)return{current:void 0,
main:"main"};let project=findRegisteredProject({home:mithraHome,readOnly:!0,now:Date.now},checkout),main2;return{current:findCurrentBranch(
checkout),get main(){return main2??=guessDefaultBranch({...project,...checkout}),main2}}}),hasRef(root,ref){let checkout=findDirectoryCheckout(
root);return!!(checkout&&ignoreErrors(()=>readRef(checkout,ref)))},queryGit,isCreatedInSession:path=>(getStats(path)?.birthtimeMs??
0)>=sessionStart,hasChanges(directory,pathspecs,includeStaged){let status=queryGit(directory,["status","--porcelain","-u\
no","--",...pathspecs]);return status===void 0||(includeStaged?status!=="":/^.\S/m.test(status))}}}var EMPTY_LISTS={green:[],yellow:[],red:[]};function analyzeToolCall(ctx,call){let{actor,cwd,userHome,home,env}=ctx,locations=new Map,
findDirectoryLocation=directory=>{if(!locations.has(directory)){let checkout=findCheckout(directory),isWorkerCheckout=actor.
kind==="worker"&&checkout?.root===actor.cwd;locations.set(directory,checkout&&{checkout,project:isWorkerCheckout?findAgentProject(
ctx,actor):findRegisteredProject(ctx,checkout)})}return locations.get(directory)},findPathLocation=path=>findDirectoryLocation(
statPath(path)?.isDirectory()?path:(0,import_node_path29.dirname)(path)),createHost=settings=>{let sessionStart=actor.kind===
"session"?actor.since:void 0,host2=createHostEnvironment({cwd,userHome,mithraHome:home,env,settings,sessionStart});return actor.
kind==="worker"?{...host2,hasChanges:()=>!0,queryGit:()=>{}}:host2},classifyForProject=project2=>classifyToolCall(call,createHost(
project2?getProjectSettings(ctx,project2):EMPTY_LISTS)),project=actor.kind!=="worker"&&findDirectoryLocation(cwd)?.project||
(actor.kind==="person"?void 0:findAgentProject(ctx,actor)),classification=classifyForProject(project),accessedProjects=new Map(
[...classification.writes,...classification.reads].map(path=>findPathLocation(path)?.project).map(otherProject=>[otherProject?.
id,otherProject]));for(let otherProject of accessedProjects.values()){let lists=otherProject&&otherProject.id!==project?.
id&&getProjectSettings(ctx,otherProject);lists&&(lists.zoneListError||lists.red.length+lists.yellow.length)&&classification.
findings.push(...classifyForProject(otherProject).findings.filter(({rule})=>rule==="project"))}let host=createHost(EMPTY_LISTS),
changes=classification.writes.flatMap(path=>{let location=findPathLocation(path),isUnowned=location?.checkout.root===host.
userHome&&path!==host.userHome&&!isTracked(host,host.userHome,path);return location&&!isUnowned?{...location,path:path.slice(
location.checkout.root.length+1)}:[]});return{...classification,findings:classification.findings.sort(compareSeverity),project,
changes}}init_dist();init_home();init_clock();init_files();init_records();init_text();var AuditEntrySchema=object({at:string(),agent:string(),project:optional(string()),tool:string(),permission:string(),rule:string(),
what:optional(string())});init_dist();init_files();init_records();var GrantSchema=object({argumentHashes:array(nullable(string())),callId:optional(string())});function expireGrants(ctx,key,agentId=""){let directory=getAgentPath(ctx,key,"grants",agentId);statPath(directory)&&removePath(
directory)}init_repository();init_registry();init_home();init_files();init_text();init_text();var MAX_RECORDED_WRITES=50;function selectOnePerCheckout(changes){return[...new Map(changes.map(change=>[change.checkout.root,change])).values()]}function recordWrites(ctx,changes){for(let{checkout,project,path}of new Set([...changes.slice(0,MAX_RECORDED_WRITES),...selectOnePerCheckout(
changes)]))recordWrite(ctx,checkout,project?.id,path)}function recordCompletedCall(ctx,call,isBackground){let{actor}=ctx;if(!(actor.kind!=="session"||!call.id)){isBackground&&
recordBackgroundProcesses(ctx,actor,call.id);for(let activeCall of listActiveCalls(ctx,actor.key))activeCall.id===call.id&&
recordCallEnd(ctx,actor.key,activeCall);recordPromptApproval(ctx,call.id)&&recordWrites(ctx,analyzeToolCall(ctx,call).changes)}}
function endCalls(ctx,agentId){let{actor}=ctx;if(actor.kind!=="session")return;expireGrants(ctx,actor.key,agentId);let calls=listActiveCalls(
ctx,actor.key).filter(call=>!agentId||call.agentId===agentId);calls.length&&recordBackgroundProcesses(ctx,actor,"");for(let call of calls)
recordCallEnd(ctx,actor.key,call)}var import_node_fs18=require("node:fs"),import_node_path30=require("node:path");init_plugin();init_home();init_files();init_text();
function getLauncherPath({home}){return(0,import_node_path30.join)(home,"bin","mithra")}function buildLauncherScript(ctx){
return`#!/bin/sh
# Written by Mithra ${version}, and again whenever a session starts.
root=${quoteShellWord(ctx.pluginRoot)}
node=${quoteShellWord(process.execPath)}
# As a shell script, bin/mithra searches for another Node.
[ -x "$node" ] || node=/bin/sh
[ -n "$MITHRA_HOME" ] || export MITHRA_HOME=${quoteShellWord(ctx.home)}
# A git install is in Claude Code's cache, in one directory per version. installed_plugins.json names the current one.
case "$root" in */plugins/cache/*/*/*)
  root=$(grep -F "\\"\${root%/*}/" "\${root%/cache/*}/installed_plugins.json" 2>/dev/null | sed -n 's/.*"installPath": *"\\(\
[^"]*\\)".*/\\1/p' | head -n 1)
esac
[ -f "$root/dist/cli.js" ] && exec "$node" "$root/bin/mithra" "$@"
case "$1" in dispatch | statusline) exit 0 ;; esac
echo "The Mithra plugin is not installed. Your orders are plain Markdown in $MITHRA_HOME/board." >&2
exit 1
`}function recordNodePath(ctx){let link=getStatePath(ctx,"node");if(resolveRealPath(link)===process.execPath)return;let temporaryLink=getTemporaryPath(
link);ensureDirectory(getStatePath(ctx)),(0,import_node_fs18.symlinkSync)(process.execPath,temporaryLink),(0,import_node_fs18.renameSync)(
temporaryLink,link)}function ensureLauncher(ctx){let file=getLauncherPath(ctx),text=buildLauncherScript(ctx);return ensureHome(
ctx),recordNodePath(ctx),ignoreMissingFile(()=>(0,import_node_fs18.readFileSync)(file,"utf8"))!==text&&writeAtomic(file,
text,{mode:493}),file}function spawnDetached(ctx,args,env,log){let{spawn}=require("node:child_process"),child=spawn(process.
execPath,[(0,import_node_path30.join)(ctx.pluginRoot,"bin","mithra"),...args],{cwd:ctx.home,env:{...env,MITHRA_HOME:ctx.
home},detached:!0,stdio:["ignore",log??"ignore",log??"ignore"]});return child.on("error",()=>{}).unref(),child.pid}init_repository();init_mini();init_errors();init_globs();init_text();var OptionalText=optional2(string3()),OptionalList=optional2(array2(string3())),OrderInputSchema=object2({title:OptionalText,
body:OptionalText,art:OptionalText,priority:optional2(union([string3(),number3()])),due:OptionalText,start:OptionalText,
repeat:OptionalText,epic:OptionalText,files:OptionalList,after:OptionalList,doneWhen:OptionalList});init_mini();init_registry();var import_node_fs19=require("node:fs");init_files();init_home();function hasHistory(ctx){return statPath(getBoardPath(ctx,".git","info","attributes"))!==void 0}
async function stageBoard(ctx){let board=getBoardPath(ctx);for(let lock of["index","HEAD","config","refs/heads/main"])(0,import_node_fs19.rmSync)(
`${board}/.git/${lock}.lock`,{force:!0});hasHistory(ctx)||(await runGit(board,["init","--quiet","--initial-branch=main",
"--object-format=sha1"]),writeAtomic(`${board}/.git/info/exclude`,`.*.tmp
.*.sw?
*~
.DS_Store
.obsidian/
`),writeAtomic(`${board}/.git/info/attributes`,`* -text -filter -ident
`)),await runGit(board,["-c","core.excludesFile=/dev/null","add","--all"])}async function commitBoardChanges(ctx,message){
let board=getBoardPath(ctx);return await stageBoard(ctx),await runGit(board,["diff","--cached","--name-only"])?(await runGit(
board,["commit","--quiet","--no-gpg-sign","--message",message],BOARD_GIT),!0):!1}init_home();init_files();init_records();var EntrySchema2=object2({id:string3(),text:string3()});function getJournalPath2(ctx,project){return getStatePath(ctx,"j\
ournal",`${project.id}.jsonl`)}function readJournal(ctx,project){return[...new Map(readLog(getJournalPath2(ctx,project),EntrySchema2).map(entry=>[entry.
id,entry])).values()]}function filterJournal(ctx,project,predicate){let entries2=readJournal(ctx,project).filter(({id})=>predicate(
id));entries2.length?writeLog(getJournalPath2(ctx,project),entries2):removePath(getJournalPath2(ctx,project))}async function commitLockedBoard(ctx,message){
let changed=await commitBoardChanges(ctx,message);for(let project of listProjects(ctx).filter(candidate=>statPath(getJournalPath2(
ctx,candidate))))filterJournal(ctx,project,id=>!readQueue(ctx,project).statusOf(id));return changed}function commitBoard(ctx,message,timeoutMs){
return withBoardLock(ctx,()=>commitLockedBoard(ctx,message),timeoutMs)}init_registry();init_home();init_clock();init_errors();init_files();init_lock();var import_node_fs20=require("node:fs"),import_node_path31=require("node:path");init_dist();init_registry();init_home();init_clock();init_files();init_records();var TRANSFERRED_DIRECTORIES=["allowed","lost","news","visits","touched"],RETENTION_MS=7*864e5,SavedSessionSchema=object(
{key:string(),since:number(),lastActiveTime:number(),claims:array(ClaimSchema),leasedCheckouts:array(string())});function findBackgroundSessionId({
env}){return env.CLAUDE_JOB_DIR?env.CLAUDE_CODE_SESSION_ID:void 0}function getSaveDirectory(ctx,backgroundId){return getStatePath(
ctx,"saved-sessions",encodeFileName(backgroundId))}function readSavedSession(directory){return readRecord((0,import_node_path31.join)(
directory,"session.json"),SavedSessionSchema,ignoreInvalid)}function copyTransferredDirectories(source,target){for(let name of TRANSFERRED_DIRECTORIES.
filter(candidate=>statPath((0,import_node_path31.join)(source,candidate))))(0,import_node_fs20.cpSync)((0,import_node_path31.join)(
source,name),(0,import_node_path31.join)(target,name),{recursive:!0,preserveTimestamps:!0})}function deleteExpiredSessions(ctx){
for(let name of listDirectory(getStatePath(ctx,"saved-sessions"))){let directory=getStatePath(ctx,"saved-sessions",name);
ctx.now()-(statPath(directory)?.mtimeMs??0)>RETENTION_MS&&removePath(directory)}}function saveBackgroundSession(ctx,{key,
since,backgroundId}){if(!backgroundId)return;deleteExpiredSessions(ctx);let directory=getSaveDirectory(ctx,backgroundId);
readSavedSession(directory)?.key!==key&&(copyTransferredDirectories(getAgentPath(ctx,key),directory),writeRecord((0,import_node_path31.join)(
directory,"session.json"),{key,since,lastActiveTime:getLastActiveTime(ctx,key),claims:listAgentClaims(ctx,key),leasedCheckouts:listAgentLeases(
ctx,key).map(({checkout})=>checkout)}))}function restoreClaim(ctx,claim2){let project=findProjectById(ctx,claim2.project),
order=project&&readQueue(ctx,project).get(claim2.order),blocker=!order||isClosed(order)?"the order is no longer open":findClaimBlocker(
ctx,listActiveClaims(ctx,claim2.project),order,claim2.holder);blocker?revokeClaim(ctx,claim2,blocker):writeClaim(ctx,claim2)}
async function restoreBackgroundSession(ctx,session){let directory=session.backgroundId&&getSaveDirectory(ctx,session.backgroundId),
saved=directory&&readSavedSession(directory);if(saved){copyTransferredDirectories(directory,getAgentPath(ctx,session.key)),
await withBoardLock(ctx,()=>{for(let claim2 of saved.claims)restoreClaim(ctx,{...claim2,holder:session.key})});for(let checkout of saved.
leasedCheckouts)acquireLease(ctx,checkout);writeAgent(ctx,{...session,since:saved.since},saved.lastActiveTime),recordHeartbeat(
ctx),removePath(directory)}}init_repository();init_registry();init_home();init_clock();init_records();init_text();var CLAIM_TTL_MS=2*36e5,CLAIM_RENEWAL_AGE_MS=30*6e4;init_errors();init_files();function recordClaimBranch(ctx,project,claim2){let checkout=claim2.checkout&&statPath(claim2.checkout)?findCheckout(claim2.
checkout):void 0;if(!checkout||claim2.remote)return claim2;recordUncommittedWork(ctx,claim2);let defaultBranch=guessDefaultBranch(
{...project,...checkout}),branch=[findCurrentBranch(checkout),...listPreviousBranches(checkout,claim2.since)].find(name=>name&&
name!==defaultBranch);if(!branch)return claim2;let orderCheckout=readOrderCheckout(ctx,project,claim2.order);return orderCheckout?.
branch!==branch&&(!orderCheckout||orderCheckout.checkout===checkout.root)&&writeOrderCheckout(ctx,project,{id:claim2.order,
checkout:checkout.root,branch,worktree:orderCheckout?.worktree??!1}),{...claim2,branch}}async function summarizeActivities(activities){return(await Promise.all(activities.map(summarizeActivity))).flatMap(summary=>summary??
[])}function recordAgentClaimBranches(ctx,project,key){return listAgentClaims(ctx,key).filter(claim2=>claim2.project===project.
id).map(claim2=>recordClaimBranch(ctx,project,claim2))}async function createAutomaticHandoffs(ctx,key){let activities=listCheckoutActivity(ctx,key);for(let id of new Set([...activities,
...listAgentClaims(ctx,key)].map(({project})=>project))){let project=findProjectById(ctx,id);if(!project)continue;let claims=recordAgentClaimBranches(
ctx,project,key),summaries=(await summarizeActivities(activities.filter(activity=>activity.project===id))).filter(({touched,
commits})=>touched.length||commits.length);summaries.length&&await writeHandoff(ctx,project,summaries,claims)}}function ignoreLockTimeout(task){
return task.catch(error=>{if(!(error instanceof LockTimeoutError))throw error})}async function cleanUpAgent(ctx,key){try{
let agent=readAgent(ctx,key);if(agent?.kind!=="session")return;saveBackgroundSession(ctx,agent),await createAutomaticHandoffs(
ctx,key)}finally{removeAgent(ctx,key)}}async function cleanUpDeadSessions(ctx){let isDead=key=>{let agent=readAgent(ctx,
key);return agent?!isAgentRunning(ctx,agent):ctx.now()-(statPath(getAgentPath(ctx,key))?.mtimeMs??ctx.now())>6e4};if(!listAgentKeys(
ctx).some(isDead))return;let cleanUpDeadAgents=async()=>{for(let key of listAgentKeys(ctx).filter(isDead))await cleanUpAgent(
ctx,key).catch(()=>{})};await ignoreLockTimeout(withLock(getStatePath(ctx,"locks","retire"),cleanUpDeadAgents,0))}async function startSession(initialCtx){
ensureLauncher(initialCtx),await cleanUpDeadSessions(initialCtx);let backgroundId=findBackgroundSessionId(initialCtx);for(let key of backgroundId?
listAgentKeys(initialCtx):[])key!==initialCtx.actor.key&&readAgent(initialCtx,key)?.backgroundId===backgroundId&&await cleanUpAgent(
initialCtx,key);let existingAgent=readAgent(initialCtx,initialCtx.actor.key),cwd=existingAgent?.cwd??resolveRealPath(initialCtx.
env.CLAUDE_PROJECT_DIR??initialCtx.cwd),checkout=findCheckout(cwd),project=checkout&&await resolveCheckoutProject(initialCtx,
checkout),actor={...existingAgent??{...createSessionAgent(initialCtx,cwd),project:project?.id},backgroundId},ctx={...initialCtx,
actor};return existingAgent&&recordHeartbeat(ctx),writeAgent(ctx,actor,ctx.now()),await restoreBackgroundSession(ctx,actor),
recordEvent(ctx,{type:"session-started"}),ctx}async function endTurn(ctx){let{key}=ctx.actor;for(let claim2 of listAgentClaims(
ctx,key)){let project=findProjectById(ctx,claim2.project);project&&recordClaimBranch(ctx,project,claim2)}let writtenCheckouts=listCheckoutActivity(
ctx,key).map(({checkout})=>checkout),leaseReleases=listAgentLeases(ctx,key).map(async lease=>{writtenCheckouts.includes(
lease.checkout)&&statPath(lease.checkout)&&(await listUncommittedPaths(lease.checkout)).length||releaseLease(ctx,lease)}),
[changed]=await Promise.all([ignoreLockTimeout(commitBoard(ctx,"End of a turn",1e3)),...leaseReleases]);recordEvent(ctx,
{type:"turn-ended",boardChanged:changed===!0})}async function endSession(ctx){await cleanUpAgent(ctx,ctx.actor.key),await ignoreLockTimeout(
commitBoard(ctx,"End of a session",1e3)),recordEvent(ctx,{type:"session-ended"})}init_clock();var IDLE_SYNC_INTERVAL_MS=5*6e4;function requiresSync(event,lastSync,now){return event.time<lastSync&&lastSync<=now?!1:event.
type==="order-added"?event.status!=="proposed":event.type!=="turn-ended"||event.boardChanged||now-lastSync>IDLE_SYNC_INTERVAL_MS}
function flushEvents(ctx){let events=ctx.events.splice(0);if(!events.length||!readSyncConfig(ctx))return;let{tried=0}=readSyncState(
ctx);if(!events.some(event=>requiresSync(event,tried,ctx.now())))return;let{MITHRA_RUN:_run,CLAUDE_PID:_pid,...env}=ctx.
env;spawnDetached(ctx,["sync","--background"],env)}init_errors();init_registry();init_clock();init_text();function listAccessibleProjects(ctx){if(ctx.actor.kind==="person"||canAccessAllProjects(ctx))return listProjects(
ctx);let project=findAgentProject(ctx,ctx.actor);return project?[project]:[]}function listRecentRuns(ctx,projects){return listRunsByDays(
ctx,listRecentDays(ctx.now(),7)).filter(({began,ended,projectId})=>ctx.now()-(ended??began)<864e5&&projects.some(({id})=>id===
projectId))}function isGoalLandableIn({landable,branches},projects){return landable&&branches.every(({project})=>projects.
some(({name})=>name===project))}function getHeadline(ctx,projects){let summaries=projects.map(project=>getQueueSummary(ctx,
project)),countOrders=kind=>summaries.reduce((sum,{waiting})=>sum+waiting[kind],0),landedRuns=listRecentRuns(ctx,projects).
filter(({state,goal})=>state==="landed"&&!goal),landedCount=new Set(landedRuns.map(({projectId,order})=>`${projectId}/${order}`)).
size,waitingCounts=[[countOrders("review"),"in review"],[countOrders("questions"),"question","questions"],[listGoals(ctx).
filter(goal=>isGoalLandableIn(goal,projects)).length,"goal to land","goals to land"],[countOrders("incomplete"),"incompl\
ete"],[countOrders("blocked"),"blocked"],[countOrders("decisions"),"decision","decisions"],[countOrders("toApprove"),"to\
 approve"]];return{text:compactTexts(landedCount&&`${landedCount} landed`,...waitingCounts.map(([count,singular,plural=singular])=>count&&
formatCount(count,singular,plural))).join(" \xB7 "),waitingCount:waitingCounts.reduce((sum,[count])=>sum+count,0)}}var import_node_fs22=require("node:fs");var import_node_fs21=require("node:fs");init_errors();function writeStdout(text){let bytes=Buffer.from(text);for(let offset=0;offset<
bytes.length;)try{offset+=(0,import_node_fs21.writeSync)(1,bytes,offset)}catch(error){if(getErrorCode(error)==="EPIPE")return;
if(getErrorCode(error)!=="EAGAIN")throw error;Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,1)}}function readPayload(){return JSON.parse((0,import_node_fs22.readFileSync)(0,"utf8"))}function parseToolCall(payload){let{
tool_name,tool_input={},tool_use_id,permission_mode,agent_id,hook_event_name}=payload,isInline=hook_event_name==="PreSki\
llShellCommand";if(!tool_name)throw new Error("the hook's input has no tool_name");return{tool:tool_name,input:tool_input,
id:tool_use_id,mode:permission_mode,subagent:agent_id,isInline}}function writeReply(output){writeStdout(JSON.stringify(output))}function findStartMessage(ctx){let{text}=getHeadline(ctx,listAccessibleProjects(ctx));return text?`Mithra: ${text}`:void 0}
async function sendBriefing(ctx,event,showsHeadline=!1){let{text,failures}=await buildBriefing(ctx,await findCurrentProject(
ctx),{subagent:event==="SubagentStart"}),systemMessage=failures.length?`Mithra's briefing is incomplete: ${failures[0]} \
See mithra doctor.`:showsHeadline?findStartMessage(ctx):void 0;writeReply({systemMessage,hookSpecificOutput:{hookEventName:event,
additionalContext:text}})}var DETACHED_FLAG="--detached";function runDetached(ctx,payload){let{spawn}=require("node:child_process"),
command=[process.execPath,`${ctx.pluginRoot}/dist/start.cjs`,"session",DETACHED_FLAG],child=spawn("/bin/sh",["-c",'print\
f %s "$0" | "$@" &',JSON.stringify(payload),...command],{env:{...ctx.env,CLAUDE_PID:ctx.env.CLAUDE_PID??`${process.ppid}`},
detached:!0,stdio:["ignore","pipe","ignore"]});return child.stdout.pipe(process.stdout),new Promise((resolve5,reject)=>child.
on("error",reject).on("close",()=>resolve5()))}async function handleEvent(ctx,payload){switch(payload.hook_event_name){case"\
SessionStart":return sendBriefing(await startSession(ctx),"SessionStart",payload.source!=="compact");case"SubagentStart":
return sendBriefing(ctx,"SubagentStart");case"PostToolUse":case"PostToolUseFailure":return recordCompletedCall(ctx,parseToolCall(
payload),payload.tool_name==="Monitor"||!!payload.tool_response?.backgroundTaskId);case"SubagentStop":return endCalls(ctx,
getAgentId(payload.agent_id));case"Stop":case"StopFailure":case"Interrupt":{let hasBackgroundAgents=payload.background_tasks?.
some(({type})=>type!=="shell"&&type!=="monitor");return endCalls(ctx,hasBackgroundAgents?MAIN_AGENT:void 0),clearPrompts(
ctx),endTurn(ctx)}case"SessionEnd":return payload.reason==="clear"||payload.reason==="resume"?endCalls(ctx):process.argv.
includes(DETACHED_FLAG)?endSession(ctx):runDetached(ctx,payload)}}async function main(){let payload={};try{if(payload=readPayload(),
process.env.MITHRA_RUN)return;let ctx=followSessionRoot(createContext({cwd:payload.cwd,inHook:!0}),payload.session_root_dir);
await handleEvent(ctx,payload).finally(()=>flushEvents(ctx))}catch(error){let operation=payload.hook_event_name?.endsWith(
"Start")?"briefing":`${payload.hook_event_name??"session"} hook`;writeReply({systemMessage:`Mithra's ${operation} failed\
: ${getErrorMessage(error)} See mithra doctor.`})}}main();
