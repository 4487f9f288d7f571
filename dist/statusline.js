"use strict";var import_node_fs7=require("node:fs");var import_node_path6=require("node:path");var import_node_fs2=require("node:fs"),import_node_path2=require("node:path");var MithraError=class extends Error{};function getErrorCode(error){return error?.code}function getErrorMessage(error){return error instanceof Error?error.message:
String(error)}var import_node_buffer=require("node:buffer"),import_node_fs=require("node:fs"),import_node_path=require("node:path");function ignoreMissingFile(read){try{return read()}catch(error){if(getErrorCode(error)==="ENOENT"||getErrorCode(error)===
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
(0,import_node_path.join)(resolveRealPath((0,import_node_path.dirname)(path)),(0,import_node_path.basename)(path)))}function getFileFingerprint(file){let stats=statPath(file);return stats?`${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.
ctimeMs}`:"none"}function readGitFile(...path){let file=path.join("/");return statPath(file)?.isFile()?ignoreMissingFile(()=>(0,import_node_fs2.readFileSync)(
file,"utf8").trim()):void 0}function queryReftable(gitDir,...args){if(!statPath((0,import_node_path2.join)(gitDir,"refta\
ble")))return;let{spawnSync}=require("node:child_process"),options={encoding:"utf8",env:{PATH:process.env.PATH},cwd:gitDir};
return spawnSync("git",[`--git-dir=${gitDir}`,...args],options).stdout?.trim()||void 0}function readSymbolicRef(gitDir,name,prefix){
let storedRef=readGitFile(gitDir,name)?.match(/^ref: (.+)/)?.[1],ref=storedRef&&storedRef!=="refs/heads/.invalid"?storedRef:
queryReftable(gitDir,"symbolic-ref","-q",name);return ref?.startsWith(prefix)?ref.slice(prefix.length):void 0}function findCheckout(path){
for(let root=resolveRealPath(path);;root=(0,import_node_path2.dirname)(root)){let gitDirLink=readGitFile(root,".git")?.match(
/^gitdir: (.+)/)?.[1],gitDir=gitDirLink?resolveRealPath((0,import_node_path2.resolve)(root,gitDirLink)):(0,import_node_path2.join)(
root,".git");if(statPath(`${gitDir}/HEAD`)){let relativeCommonDir=readGitFile(gitDir,"commondir");return{root,gitDir,commonDir:resolveRealPath(
relativeCommonDir?(0,import_node_path2.resolve)(gitDir,relativeCommonDir):gitDir)}}if((0,import_node_path2.dirname)(root)===
root)return}}function findCurrentBranch({gitDir}){return readSymbolicRef(gitDir,"HEAD","refs/heads/")}function isValidBranchName(name){return/^(?![-/.]|HEAD$|refs\/|.*(\.\.|\/[/.]|@\{|[/.]$|\.lock$))[^\s\p{Cc}~^:?*[\\]+$/u.
test(name)}var import_node_path5=require("node:path");function getEnumValues(entries){let all=Object.values(entries),numericValues=all.filter(v=>typeof v=="number");return numericValues.
length?Object.entries(entries).filter(([k,_])=>numericValues.indexOf(+k)===-1).map(([_,v])=>v):all}function jsonStringifyReplacer(_,value){return typeof value=="bigint"?value.toString():value}function stringifyIssues(issues){
try{return JSON.stringify(issues,null,2)}catch{let path=[];return JSON.stringify(issues,function(key,value){return path.
length=path.indexOf(this)+1,path.includes(value)?"[Circular]":(path.push(value),jsonStringifyReplacer(key,value))},2)}}function cleanRegex(source){let start=source.startsWith("^")?1:0,end=source.endsWith("$")?source.length-1:source.length;
return source.slice(start,end)}function toPropertyKey(key){return typeof key=="object"||typeof key=="function"?Reflect.ownKeys({[key]:0})[0]:key}function assignProp(target,prop,value){Object.defineProperty(target,prop,{value,writable:!0,enumerable:!0,configurable:!0})}
function rawShape(def){let desc=Object.getOwnPropertyDescriptor(def,"shape");return desc?.get?desc.get.raw:desc?.value}function sourceShape(schema){
return rawShape(schema._zod.def)??schema._zod.def.shape}function deferProp(target,key,getter){Object.defineProperty(target,
key,{get(){let value=getter();return assignProp(this,key,value),value},enumerable:!0,configurable:!0})}function putProp(target,key,value){
key in target?assignProp(target,key,value):target[key]=value}function mirrorShape(target,source,keys,wrap){let raw=sourceShape(
source);for(let key of keys){let desc=Object.getOwnPropertyDescriptor(raw,key);desc?.enumerable&&(desc.get?deferProp(target,
key,()=>{let value=source._zod.def.shape[key];return wrap?wrap(value,key):value}):putProp(target,key,wrap?wrap(desc.value,
key):desc.value))}}function mirrorProps(target,source){for(let key of Reflect.ownKeys(source)){let desc=Object.getOwnPropertyDescriptor(
source,key);desc?.enumerable&&(desc.get?deferProp(target,key,()=>source[key]):putProp(target,key,desc.value))}}function spreadable(obj){
for(let key of Reflect.ownKeys(obj)){let desc=Object.getOwnPropertyDescriptor(obj,key);if(!desc.writable||!desc.enumerable||
!desc.configurable)return!1}return!0}function mergeDefs(...defs){if(defs.every(spreadable)){let merged={};for(let def of defs)
merged={...merged,...def};return merged}let mergedDescriptors=Object.create(null);for(let def of defs){let descriptors=Object.
getOwnPropertyDescriptors(def);Object.assign(mergedDescriptors,descriptors)}return Object.defineProperties({},mergedDescriptors)}var captureStackTrace="captureStackTrace"in Error?Error.captureStackTrace:(..._args)=>{};function isObject(data){return typeof data==
"object"&&data!==null&&!Array.isArray(data)}function shadowsMember(key,optin){return optin!==void 0&&key in Object.prototype}
function keySource(input,key){if(Object.prototype.hasOwnProperty.call(input,key))return input;let value=input[key],root=typeof value==
"function"&&Object.getPrototypeOf(Object.getPrototypeOf(value)??{});return root&&root[key]===value?Object.create(null):input}function isPlainObject(o){if(isObject(o)===!1)return!1;let ctor=o.constructor;if(ctor===void 0||typeof ctor!="function")
return!0;let prot=ctor.prototype;return!(isObject(prot)===!1||Object.prototype.hasOwnProperty.call(prot,"isPrototypeOf")===
!1)}var propertyKeyTypes=new Set(["string","number","symbol"]);function escapeRegex(str){return str.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function clone(inst,def,params){let cl=new inst.
_zod.constr(def??inst._zod.def);return(!def||params?.parent)&&(cl._zod.parent=inst),cl}function normalizeParams(_params){
let params=_params;if(!params)return{};if(typeof params=="string")return{error:(_a2,_b,_c)=>params};if(params?.message!==
void 0){if(params?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");params.error=params.
message}return delete params.message,typeof params.error=="string"?{...params,error:(_a2,_b,_c)=>params.error}:params}function optionalKeys(shape){return Object.keys(shape).filter(k=>shape[k]._zod.optin!==void 0&&shape[k]._zod.optout==="o\
ptional")}function extend(schema,shape){if(!isPlainObject(shape))throw new Error("Invalid input to extend: expected a plain object");
let checks=schema._zod.def.checks;if(checks&&checks.length>0){let existingShape=sourceShape(schema);for(let key of Reflect.
ownKeys(shape))if(Object.getOwnPropertyDescriptor(existingShape,key)!==void 0)throw new Error("Cannot overwrite keys on \
object schemas containing refinements. Use `.safeExtend()` instead.")}return clone(schema,mergeDefs(schema._zod.def,{shape:extended(
schema,shape)}))}function extended(schema,shape){let newShape={};return mirrorShape(newShape,schema,Reflect.ownKeys(sourceShape(
schema))),mirrorProps(newShape,shape),newShape}function aborted(x,startIndex=0){if(x.aborted===!0)return!0;for(let i=startIndex;i<x.issues.length;i++)if(x.issues[i]?.continue!==
!0)return!0;return!1}function explicitlyAborted(x,startIndex=0){if(x.aborted===!0)return!0;for(let i=startIndex;i<x.issues.
length;i++)if(x.issues[i]?.continue===!1)return!0;return!1}function pushPrefixed(target,path,issues){var _d;for(let iss of issues)(_d=iss).path??(_d.path=[]),iss.path.unshift(path),
target.push(iss)}function unwrapMessage(message){return typeof message=="string"?message:message?.message}function sizeCaps(defChecks){
let caps=[];for(let ch of defChecks??[]){let d=ch._zod.def;if(d.check==="overwrite"||d.check==="custom"&&!d.fn)break;if(!/_(length|size)$|_equals$/.
test(d.check))continue;let max=d.maximum??d.length??d.size;max>=0&&caps.push([max,ch])}return caps}function attachSchema(issues,start,inst){
for(let i=start;i<issues.length;i++){let iss=issues[i];iss.schema??(iss.schema=inst),iss.path&&(iss.path=iss.path.slice())}}function finalizeIssue(iss,ctx,config2){var _d;let traits=iss.inst?._zod?.traits;traits?.has("$ZodType")&&(traits.has("$\
ZodCheck")?(_d=iss).schema??(_d.schema=iss.inst):iss.schema=iss.inst);let schemaError=iss.schema!==iss.inst?iss.schema?.
_zod.def?.error:void 0,message=iss.message?iss.message:unwrapMessage(iss.inst?._zod.def?.error?.(iss))??unwrapMessage(schemaError?.(
iss))??unwrapMessage(ctx?.error?.(iss))??unwrapMessage(config2.customError?.(iss))??unwrapMessage(config2.localeError?.(
iss))??"Invalid input",full={};for(let k of Object.keys(iss))k==="inst"||k==="schema"||k==="continue"||k==="input"||k===
"__proto__"||(full[k]=iss[k]);return full.path??(full.path=[]),full.message=message,ctx?.reportInput&&(full.input=iss.input),
full}function members(proto,table){for(let key in table){let desc=Object.getOwnPropertyDescriptor(table,key);desc.get?Object.
defineProperty(proto,key,{...desc,enumerable:!1}):defineBound(proto,key,desc.value)}}function own(inst,key,value,enumerable=!0){
return Object.defineProperty(inst,key,{configurable:!0,writable:!0,enumerable,value}),value}function hide(inst,key,value){
return own(inst,key,value,!1)}function defineBound(proto,key,fn){Object.defineProperty(proto,key,{configurable:!0,get(){return this==null?fn:own(this,
key,fn.bind(this))},set(value){own(this,key,value)}})}function claim(inst,sentinel){let proto=Object.getPrototypeOf(inst);
return sentinel in proto?void 0:proto}var installing,broke=!1,breaker={configurable:!0,get(){broke=!0}};function defineLazyInternal(inst,key,compute){
let proto=Object.getPrototypeOf(inst._zod);if(key in proto&&installing!==inst._zod){installing=void 0;return}installing=
inst._zod,Object.defineProperty(proto,key,{configurable:!0,get(){Object.defineProperty(this,key,breaker);let outer=broke;
broke=!1;try{let value=compute(this);return broke?delete this[key]:Object.defineProperty(this,key,{configurable:!0,writable:!0,
value}),broke=broke||outer,value}catch(err){throw delete this[key],broke=broke||outer,err}},set(value){Object.defineProperty(
this,key,{configurable:!0,writable:!0,value})}})}function installLazyProp(inst,key,make,enumerable){let proto=claim(inst,
key);proto&&Object.defineProperty(proto,key,{configurable:!0,get(){let desc={configurable:!0,writable:!0,enumerable,value:void 0};
return Object.defineProperty(this,key,desc),desc.value=make(this),Object.defineProperty(this,key,desc),desc.value},set(value){
Object.defineProperty(this,key,{configurable:!0,writable:!0,enumerable,value})}})}var _a;var _zodDesc={value:void 0,enumerable:!1},_E="captureStackTrace"in Error?Error:null;function newError(Definition){let E=_E;
if(E){let saved=E.stackTraceLimit;if(typeof saved=="number"){try{E.stackTraceLimit=0}catch{return _E=null,new Definition}
try{return new Definition}finally{E.stackTraceLimit=saved}}}return new Definition}function $constructor(name,initializer2,proto,params){
let zodProto={};function Internals(def){this.def=def,this.constr=_,this.traits=new Set}Internals.prototype=zodProto;let protoMembers=proto,
initialized=protoMembers&&new WeakSet;function init(inst,def){if(inst._zod){if(inst._zod.traits.has(name))return}else{_zodDesc.
value=new Internals(def);try{Object.defineProperty(inst,"_zod",_zodDesc)}finally{_zodDesc.value=void 0}}if(inst._zod.traits.
add(name),initializer2(inst,def),initialized){let own2=Object.getPrototypeOf(inst),ctorProto=inst._zod.constr.prototype,
up=own2;for(;up&&up!==ctorProto;)up=Object.getPrototypeOf(up);let target=up??own2;initialized.has(target)||(initialized.
add(target),members(target,protoMembers))}let proto2=_.prototype;for(let k in proto2)Object.prototype.hasOwnProperty.call(
proto2,k)&&(k in inst||(inst[k]=proto2[k].bind(inst)))}let Definition;params?.Parent&&(Definition=class extends params.Parent{},
Object.defineProperty(Definition,"name",{value:name}));function _(def){let inst=params?.Parent?newError(Definition):this;
init(inst,def);let zod=inst._zod;zod.run===void 0&&zod.parse!==void 0&&(zod.run=zod.parse);let deferred=zod.deferred;if(deferred){
for(let fn of deferred)fn();zod.deferred=void 0}let pp=globalThis.__zod_globalConfig?.postProcessor;return pp&&pp(inst),
inst}return Object.defineProperty(_,"init",{value:init}),Object.defineProperty(_,Symbol.hasInstance,{value:inst=>params?.
Parent&&inst instanceof params.Parent?!0:inst?._zod?.traits?.has(name)}),Object.defineProperty(_,"name",{value:name}),_}var $ZodAsyncError=class extends Error{constructor(dropped){super("Encountered Promise during synchronous parse. Use .pa\
rseAsync() instead."),dropped?.catch(()=>{})}};(_a=globalThis).__zod_globalConfig??(_a.__zod_globalConfig={});var globalConfig=globalThis.__zod_globalConfig;function config(newConfig){
return newConfig&&Object.assign(globalConfig,newConfig),globalConfig}function _getMessage(){let internals=this._zod;return internals.message??(internals.message=stringifyIssues(internals.def)),
internals.message}function _setMessage(value){this._zod.message=value}var _messageDesc={get:_getMessage,set:_setMessage,
enumerable:!0,configurable:!0},_issuesDesc={value:void 0,enumerable:!1},_installedToString=new WeakSet([Object.prototype,
Error.prototype]),initializer=(inst,def)=>{inst.name="$ZodError",_issuesDesc.value=def,Object.defineProperty(inst,"issue\
s",_issuesDesc),_issuesDesc.value=void 0,Object.defineProperty(inst,"message",_messageDesc);let proto=Object.getPrototypeOf(
inst);_installedToString.has(proto)||(_installedToString.add(proto),Object.defineProperty(proto,"toString",{configurable:!0,
enumerable:!1,get(){let value=()=>this.message;return Object.defineProperty(this,"toString",{value,configurable:!0,writable:!0}),
value},set(value){Object.defineProperty(this,"toString",{value,configurable:!0,writable:!0})}}))},$ZodError=$constructor(
"$ZodError",initializer),$ZodRealError=$constructor("$ZodError",initializer,void 0,{Parent:Error});var _parse=_Err=>{let fn=(schema,value,_ctx,_params)=>{let ctx=_ctx?{..._ctx,async:!1}:{async:!1},result=schema._zod.run(
{value,issues:[]},ctx);if(result instanceof Promise)throw new $ZodAsyncError(result);if(result.issues.length){let e=new(_params?.
Err??_Err)(result.issues.map(iss=>finalizeIssue(iss,ctx,config())));throw captureStackTrace(e,_params?.callee??fn),e}return result.
value};return fn},parse=_parse($ZodRealError),_parseAsync=_Err=>{let fn=async(schema,value,_ctx,params)=>{let ctx=_ctx?{
..._ctx,async:!0}:{async:!0},result=schema._zod.run({value,issues:[]},ctx);if(result instanceof Promise&&(result=await result),
result.issues.length){let e=new(params?.Err??_Err)(result.issues.map(iss=>finalizeIssue(iss,ctx,config())));throw captureStackTrace(
e,params?.callee??fn),e}return result.value};return fn},parseAsync=_parseAsync($ZodRealError),_safeParse=_Err=>(schema,value,_ctx)=>{
let ctx=_ctx?{..._ctx,async:!1}:{async:!1},result=schema._zod.run({value,issues:[]},ctx);if(result instanceof Promise)throw new $ZodAsyncError(
result);return result.issues.length?failure(_Err,result.issues,ctx):{success:!0,data:result.value}},safeParse=_safeParse(
$ZodRealError);function failure(Err,issues,ctx){let error;return{success:!1,get error(){return error||(error=new Err(issues.
map(iss=>finalizeIssue(iss,ctx,config()))),issues=void 0,ctx=void 0),error},set error(e){error=e,issues=void 0,ctx=void 0}}}
var _safeParseAsync=_Err=>async(schema,value,_ctx)=>{let ctx=_ctx?{..._ctx,async:!0}:{async:!0},result=schema._zod.run({
value,issues:[]},ctx);return result instanceof Promise&&(result=await result),result.issues.length?failure(_Err,result.issues,
ctx):{success:!0,data:result.value}},safeParseAsync=_safeParseAsync($ZodRealError);var anyString=/^[\s\S]{0,}$/;var number=/^-?\d+(?:\.\d+)?$/,boolean=/^(?:true|false)$/i;var version={major:4,minor:7,patch:3};var $ZodType=$constructor("$ZodType",(inst,def)=>{inst??(inst={}),inst._zod.def=def,inst._zod.bag=inst._zod.bag||{},inst.
_zod.version=version;let defChecks=inst._zod.def.checks,checks=inst._zod.traits.has("$ZodCheck")?[inst,...defChecks??[]]:
defChecks?.length?[...defChecks]:[];for(let ch of checks)for(let fn of ch._zod.onattach)fn(inst);if(checks.length){let runChecks=(payload,checks2,ctx)=>{
if(payload.memo)return payload;let isAborted=aborted(payload),asyncResult;for(let ch of checks2){if(ch._zod.def.when){if(explicitlyAborted(
payload)||payload.stopped&&ctx?.abortEarly||!ch._zod.def.when(payload))continue}else if(isAborted){payload.stopped=!0;continue}
let currLen=payload.issues.length,_=ch._zod.check(payload);if(_ instanceof Promise){if(ctx?.async===!1)throw new $ZodAsyncError(
_);_.catch(()=>{})}if(asyncResult||_ instanceof Promise)asyncResult=(asyncResult??Promise.resolve()).then(async()=>{await _,
payload.issues.length!==currLen&&(attachSchema(payload.issues,currLen,inst),isAborted||(isAborted=aborted(payload,currLen)))}),
asyncResult.catch(()=>{});else{if(payload.issues.length===currLen)continue;attachSchema(payload.issues,currLen,inst),isAborted||
(isAborted=aborted(payload,currLen))}}return asyncResult?asyncResult.then(()=>payload):payload},handleCanaryResult=(canary,payload,ctx)=>{
if(aborted(canary))return canary;let checkResult=runChecks(payload,checks,ctx);if(checkResult instanceof Promise){if(ctx.
async===!1)throw new $ZodAsyncError(checkResult);return checkResult.then(checkResult2=>inst._zod.parse(checkResult2,ctx))}
return inst._zod.parse(checkResult,ctx)};inst._zod.run=(payload,ctx)=>{if(ctx.skipChecks)return inst._zod.parse(payload,
ctx);if(ctx.direction==="backward"){let canary=inst._zod.parse({value:payload.value,issues:[]},{...ctx,skipChecks:!0});return canary instanceof
Promise?canary.then(canary2=>handleCanaryResult(canary2,payload,ctx)):handleCanaryResult(canary,payload,ctx)}let result=inst.
_zod.parse(payload,ctx);if(result instanceof Promise){if(ctx.async===!1)throw new $ZodAsyncError(result);return result.then(
result2=>runChecks(result2,checks,ctx))}return runChecks(result,checks,ctx)}}},{get"~standard"(){return hide(this,"~stan\
dard",standardProps(this))},set"~standard"(value){own(this,"~standard",value)}}),toStandardResult=(r,ctx)=>r.issues.length?
{issues:r.issues.map(iss=>finalizeIssue(iss,ctx,config()))}:{value:r.value};async function validateAsync(inst,value){let ctx={
async:!0};return toStandardResult(await inst._zod.run({value,issues:[]},ctx),ctx)}function standardProps(inst){return{validate:value=>{
let ctx={async:!1};try{let r=inst._zod.run({value,issues:[]},ctx);if(!(r instanceof Promise))return toStandardResult(r,ctx);
r.catch(()=>{})}catch{}return validateAsync(inst,value)},vendor:"zod",version:1}}var $ZodString=$constructor("$ZodString",
(inst,def)=>{$ZodType.init(inst,def),inst._zod.pattern=def.pattern??anyString,inst._zod.parse=(payload,_)=>{if(def.coerce)
try{payload.value=String(payload.value)}catch{}return typeof payload.value=="string"||payload.issues.push({expected:"str\
ing",code:"invalid_type",input:payload.value,inst}),payload}});var $ZodNumber=$constructor("$ZodNumber",(inst,def)=>{$ZodType.init(inst,def),inst._zod.pattern=number,inst._zod.parse=(payload,_ctx)=>{
if(def.coerce)try{payload.value=Number(payload.value)}catch{}let input=payload.value;if(typeof input=="number"&&!Number.
isNaN(input)&&Number.isFinite(input))return payload;let received=typeof input=="number"?Number.isNaN(input)?"NaN":Number.
isFinite(input)?void 0:String(input):void 0;return payload.issues.push({expected:"number",code:"invalid_type",input,inst,
...received?{received}:{}}),payload}});var $ZodBoolean=$constructor("$ZodBoolean",(inst,def)=>{$ZodType.init(inst,def),inst._zod.pattern=boolean,inst._zod.parse=
(payload,_ctx)=>{if(def.coerce)try{payload.value=!!payload.value}catch{}let input=payload.value;return typeof input=="bo\
olean"||payload.issues.push({expected:"boolean",code:"invalid_type",input,inst}),payload}});function capSize(inst,size){let caps=sizeCaps(inst._zod.def.checks);if(!caps.length)return;let cap=Math.min(...caps.map(
c=>c[0])),parse2=inst._zod.parse;inst._zod.parse=(payload,ctx)=>{let n=size(payload.value);if(n>cap&&ctx?.direction==="b\
ackward"==!!ctx?.skipChecks){for(let[max,ch]of sizeCaps(inst._zod.def.checks))if(n>max&&ch._zod.def.when(payload)){let start=payload.
issues.length;return ch._zod.check(payload),payload.issues[start].continue=!1,attachSchema(payload.issues,start,inst),payload}}
return parse2(payload,ctx)}}var arraySize=input=>Array.isArray(input)?input.length:-1;function handleArrayResult(result,final,index){result.issues.length&&pushPrefixed(final.issues,index,result.issues),final.
value[index]=result.value}var $ZodArray=$constructor("$ZodArray",(inst,def)=>{$ZodType.init(inst,def);let memo=globalConfig.
memoizer;memo?.attach(inst),inst._zod.parse=(payload,ctx)=>{let input=payload.value;if(!Array.isArray(input))return payload.
issues.push({expected:"array",code:"invalid_type",input,inst}),payload;payload.value=memo?memo.alloc(inst,payload,Array(
input.length),ctx):Array(input.length);let proms=[],abortEarly=ctx?.abortEarly;for(let i=0;i<input.length;i++){let item=input[i],
result=def.element._zod.run({value:item,issues:[]},ctx);if(result instanceof Promise)proms.push(result.then(result2=>handleArrayResult(
result2,payload,i)));else if(handleArrayResult(result,payload,i),abortEarly&&result.issues.length!==0&&aborted(result)){
payload.stopped=!0;break}}return proms.length?Promise.all(proms).then(()=>payload):payload},capSize(inst,arraySize)});function handlePropertyResult(result,final,key,input,optin,optout){
let isPresent2=key in input,isOptionalOut=optout==="optional";if(!(!isPresent2&&isOptionalOut&&optin==="optional")){if(result.
issues.length){if(optin!==void 0&&isOptionalOut&&!isPresent2)return;pushPrefixed(final.issues,key,result.issues)}if(!isPresent2&&
optin===void 0){result.issues.length||final.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[key]});
return}result.value===void 0?(isPresent2||optin==="defaulted"&&!isOptionalOut)&&(final.value[key]=void 0):final.value[key]=
result.value}}var NO_SYMBOL_KEYS=[];function normalizeDef(def){let keys=Object.keys(def.shape),ownSymbols=Object.getOwnPropertySymbols(
def.shape),symbolKeys=ownSymbols.length?ownSymbols:NO_SYMBOL_KEYS,allKeys=symbolKeys.length?[...keys,...symbolKeys]:keys;
for(let k of allKeys)if(!def.shape?.[k]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(
k)}": expected a Zod schema`);let okeys=optionalKeys(def.shape);return{...def,allKeys,symbolKeys,keySet:new Set(keys),numKeys:keys.
length,optionalKeys:new Set(okeys),inherited:allKeys.some(k=>k in Object.prototype)}}var normalizedDefs=new WeakMap;function normalized(def){
let value=normalizedDefs.get(def);return value||(value=normalizeDef(def),normalizedDefs.set(def,value)),value}function handleCatchall(proms,input,payload,ctx,def,inst,abortEarly){
let unrecognized=[],keySet=def.keySet,_catchall=def.catchall._zod,t=_catchall.def.type,optin=_catchall.optin,optout=_catchall.
optout,seen=0;for(let key in input){if(abortEarly&&payload.issues.length!==seen){if(aborted(payload,seen)){payload.stopped=
!0;break}seen=payload.issues.length}if(keySet.has(key))continue;if(key==="__proto__"){t==="never"&&unrecognized.push(key);
continue}if(t==="never"){unrecognized.push(key);continue}let r=_catchall.run({value:input[key],issues:[]},ctx);r instanceof
Promise?proms.push(r.then(r2=>handlePropertyResult(r2,payload,key,input,optin,optout))):handlePropertyResult(r,payload,key,
input,optin,optout)}return unrecognized.length&&payload.issues.push({code:"unrecognized_keys",keys:unrecognized,input,inst,
continue:!0}),proms.length?Promise.all(proms).then(()=>payload):payload}var $ZodObject=$constructor("$ZodObject",(inst,def)=>{
$ZodType.init(inst,def);let desc=Object.getOwnPropertyDescriptor(def,"shape"),sh=desc?.get?desc.get.raw:def.shape??{};if(sh){
let get=()=>{let newSh={...sh};return Object.defineProperty(def,"shape",{value:newSh}),get.raw=newSh,newSh};get.raw=sh,Object.
defineProperty(def,"shape",{get})}defineLazyInternal(inst,"propValues",zod=>{let shape=zod.def.shape,propValues=Object.create(
null);for(let key in shape){let field=shape[key]._zod;field.values&&(propValues[key]=new Set(field.values),field.optin!==
void 0&&propValues[key].add(void 0))}return propValues});let isObject2=isObject,catchall=def.catchall,value,memo=globalConfig.
memoizer;memo?.attach(inst),inst._zod.parse=(payload,ctx)=>{value??(value=normalized(def));let input=payload.value;if(!isObject2(
input))return payload.issues.push({expected:"object",code:"invalid_type",input,inst}),payload;payload.value=memo?memo.alloc(
inst,payload,{},ctx):{};let proms=[],{shape,inherited}=value,abortEarly=ctx?.abortEarly,seen=payload.issues.length;for(let key of value.
allKeys){if(abortEarly&&payload.issues.length!==seen){if(aborted(payload,seen)){payload.stopped=!0;break}seen=payload.issues.
length}if(key==="__proto__")continue;let el=shape[key],optin=el._zod.optin,optout=el._zod.optout,source=inherited&&shadowsMember(
key,optin)?keySource(input,key):input,r=el._zod.run({value:source[key],issues:[]},ctx);r instanceof Promise?proms.push(r.
then(r2=>handlePropertyResult(r2,payload,key,source,optin,optout))):handlePropertyResult(r,payload,key,source,optin,optout)}
return catchall?handleCatchall(proms,input,payload,ctx,value,inst,abortEarly===!0):proms.length?Promise.all(proms).then(
()=>payload):payload}});function handleUnionResults(results,final,inst,ctx){for(let result of results)if(result.issues.length===0)return final.value=
result.value,final;let matched=results.filter(r=>!aborted(r));return matched.length||(matched=results.filter(r=>!r.aborted&&
r.issues.every(iss=>iss.continue!==void 0))),matched.length===1?(final.value=matched[0].value,final.issues.length&&(matched[0].
issues=[...final.issues,...matched[0].issues]),matched[0]):(final.issues.push({code:"invalid_union",input:final.value,inst,
errors:results.map(result=>result.issues.map(iss=>finalizeIssue(iss,ctx,config())))}),final)}var $ZodUnion=$constructor(
"$ZodUnion",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.options.some(o=>o._zod.optin===
"defaulted")?"defaulted":zod.def.options.some(o=>o._zod.optin!==void 0)?"optional":void 0),defineLazyInternal(inst,"opto\
ut",zod=>zod.def.options.some(o=>o._zod.optout==="optional")?"optional":void 0),defineLazyInternal(inst,"values",zod=>{if(zod.
def.options.every(o=>o._zod.values))return new Set(zod.def.options.flatMap(option=>Array.from(option._zod.values)))}),defineLazyInternal(
inst,"pattern",zod=>{if(zod.def.options.every(o=>o._zod.pattern)){let patterns=zod.def.options.map(o=>o._zod.pattern);return new RegExp(
`^(${patterns.map(p=>cleanRegex(p.source)).join("|")})$`)}});let first=def.options.length===1?def.options[0]._zod.run:null;
inst._zod.parse=(payload,ctx)=>{if(first)return first(payload,ctx);let async=!1,results=[];for(let option of def.options){
let result=option._zod.run({value:payload.value,issues:[]},ctx);if(result instanceof Promise)async=!0;else if(result.issues.
length===0){if(!async||!ctx.async)return async&&Promise.allSettled(results),payload.issues.length&&(result.issues=payload.
issues),result;results.push(result);break}results.push(result)}return async?Promise.all(results).then(results2=>handleUnionResults(
results2,payload,inst,ctx)):handleUnionResults(results,payload,inst,ctx)}});function writeRecord(payload,key,outKey,result){result.issues.length&&pushPrefixed(payload.issues,key,result.issues),outKey!==
null&&(payload.value[outKey]=result.value)}function invalidKey(inst,key,result,ctx){return{value:void 0,issues:[{code:"i\
nvalid_key",origin:"record",issues:result.issues.map(iss=>finalizeIssue(iss,ctx,config())),input:key,inst}]}}function missingKey(result){
return result.issues.length||result.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0}),result}function endRecord(payload,input,inst,keys){
return keys&&payload.issues.push({code:"unrecognized_keys",input,inst,keys,continue:!0}),payload}var $ZodRecord=$constructor(
"$ZodRecord",(inst,def)=>{$ZodType.init(inst,def);let memo=globalConfig.memoizer;memo?.attach(inst),inst._zod.parse=(payload,ctx)=>{
let input=payload.value;if(!isPlainObject(input))return payload.issues.push({expected:"record",code:"invalid_type",input,
inst}),payload;let pending=[],unrecognized,values=def.keyType._zod.values;if(values&&!def.partial){payload.value=memo?memo.
alloc(inst,payload,{},ctx):{};let recordKeys=new Set;for(let key of values)if(typeof key=="string"||typeof key=="number"||
typeof key=="symbol"){if(recordKeys.add(typeof key=="number"?key.toString():key),key==="__proto__")continue;let keyResult=def.
keyType._zod.run({value:key,issues:[]},ctx);if(keyResult instanceof Promise)throw new Error("Async schemas not supported\
 in object keys currently");if(keyResult.issues.length){let result2=invalidKey(inst,key,keyResult,ctx);pending.length?pending.
push([key,null,result2]):writeRecord(payload,key,null,result2);continue}let outKey=toPropertyKey(keyResult.value);if(outKey===
"__proto__")continue;let value=input[key],absent=value===void 0?!(key in input):shadowsMember(key,def.valueType._zod.optin)&&
keySource(input,key)!==input,result=def.valueType._zod.run({value:absent?void 0:value,issues:[]},ctx);absent&&def.valueType.
_zod.optin===void 0&&(result=result instanceof Promise?result.then(missingKey):missingKey(result)),pending.length||result instanceof
Promise?pending.push([key,outKey,result]):writeRecord(payload,key,outKey,result)}for(let key in input)if(!recordKeys.has(
key))if(def.mode==="loose"){if(key==="__proto__")continue;pending.length?pending.push([key,key,{value:input[key],issues:[]}]):
payload.value[key]=input[key]}else unrecognized=unrecognized??[],unrecognized.push(key)}else{payload.value=memo?memo.alloc(
inst,payload,{},ctx):{};for(let key of Reflect.ownKeys(input)){if(!Object.prototype.propertyIsEnumerable.call(input,key))
continue;let keyResult=def.keyType._zod.run({value:key,issues:[]},ctx);if(keyResult instanceof Promise)throw new Error("\
Async schemas not supported in object keys currently");if(typeof key=="string"&&number.test(key)&&keyResult.issues.length){
let retryResult=def.keyType._zod.run({value:Number(key),issues:[]},ctx);if(retryResult instanceof Promise)throw new Error(
"Async schemas not supported in object keys currently");retryResult.issues.length===0&&(keyResult=retryResult)}if(keyResult.
issues.length){if(def.mode==="loose"){if(key==="__proto__")continue;pending.length?pending.push([key,key,{value:input[key],
issues:[]}]):payload.value[key]=input[key]}else if(values)unrecognized=unrecognized??[],unrecognized.push(key);else{let result2=invalidKey(
inst,key,keyResult,ctx);pending.length?pending.push([key,null,result2]):writeRecord(payload,key,null,result2)}continue}let outKey=toPropertyKey(
keyResult.value);if(key==="__proto__"||outKey==="__proto__")continue;let result=def.valueType._zod.run({value:input[key],
issues:[]},ctx);pending.length||result instanceof Promise?pending.push([key,outKey,result]):writeRecord(payload,key,outKey,
result)}}return pending.length?Promise.all(pending.map(w=>w[2])).then(results=>{for(let i=0;i<results.length;i++)writeRecord(
payload,pending[i][0],pending[i][1],results[i]);return endRecord(payload,input,inst,unrecognized)}):endRecord(payload,input,
inst,unrecognized)}});var $ZodEnum=$constructor("$ZodEnum",(inst,def)=>{$ZodType.init(inst,def);let values=getEnumValues(def.entries),valuesSet=new Set(
values);inst._zod.values=valuesSet,defineLazyInternal(inst,"pattern",zod=>{let patternValues=getEnumValues(zod.def.entries).
filter(k=>propertyKeyTypes.has(typeof k));return new RegExp(patternValues.length?`^(${patternValues.map(o=>escapeRegex(o.
toString())).join("|")})$`:"^[^\\s\\S]$")}),inst._zod.parse=(payload,_ctx)=>{let input=payload.value;return valuesSet.has(
input)||payload.issues.push({code:"invalid_value",values,input,inst}),payload}}),$ZodLiteral=$constructor("$ZodLiteral",
(inst,def)=>{$ZodType.init(inst,def);let values=new Set(def.values);inst._zod.values=values,defineLazyInternal(inst,"pat\
tern",zod=>{let vals=zod.def.values;return new RegExp(vals.length?`^(${vals.map(o=>typeof o=="string"?escapeRegex(o):o?escapeRegex(
o.toString()):String(o)).join("|")})$`:"^[^\\s\\S]$")}),inst._zod.parse=(payload,_ctx)=>{let input=payload.value;return values.
has(input)||payload.issues.push({code:"invalid_value",values:def.values,input,inst}),payload}});function handleOptionalResult(payload,result){return payload.value=result.issues.length?void 0:result.value,payload}var $ZodOptional=$constructor(
"$ZodOptional",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.innerType._zod.optin===
"defaulted"?"defaulted":"optional"),inst._zod.optout="optional",defineLazyInternal(inst,"values",zod=>{let values=zod.def.
innerType._zod.values;return values?new Set([...values,void 0]):void 0}),defineLazyInternal(inst,"pattern",zod=>{let pattern=zod.
def.innerType._zod.pattern;return pattern?new RegExp(`^(${cleanRegex(pattern.source)})?$`):void 0}),inst._zod.parse=(payload,ctx)=>{
if(payload.value===void 0){if(def.innerType._zod.optin!=="defaulted")return payload;let result=def.innerType._zod.run({value:payload.
value,issues:[]},ctx);return result instanceof Promise?result.then(result2=>handleOptionalResult(payload,result2)):handleOptionalResult(
payload,result)}return def.innerType._zod.run(payload,ctx)}});function snapshotChecks(def){return def.checks&&(def.checks=[...def.checks]),def}function _string(Class,params){return new Class(
snapshotChecks({type:"string",...normalizeParams(params)}))}function _number(Class,params){return new Class(snapshotChecks({type:"number",checks:[],...normalizeParams(params)}))}function _boolean(Class,params){return new Class({type:"boolean",...normalizeParams(params)})}var ZodMiniType=$constructor("ZodMiniType",(inst,def)=>{if(!inst._zod)throw new Error("Uninitialized schema in ZodMiniTy\
pe.");$ZodType.init(inst,def),inst.def=def,inst.type=def.type},{get with(){return this.check},set with(value){own(this,"\
with",value)},parse(data,params){return parse(this,data,params,{callee:this.parse})},parseAsync(data,params){return parseAsync(
this,data,params,{callee:this.parseAsync})},safeParse(data,params){return safeParse(this,data,params)},safeParseAsync(data,params){
return safeParseAsync(this,data,params)},check(...checks){let def=this.def;return this.clone({...def,checks:[...def.checks??
[],...checks.map(ch=>typeof ch=="function"?{_zod:{check:ch,def:{check:"custom"},onattach:[]}}:ch)]},{parent:!0})},clone(_def,params){
return clone(this,_def,params)},brand(){return this},register(reg,meta2){return reg.add(this,meta2),this},apply(fn,...args){
return args.length===0?fn(this):fn(this,...args)}}),ZodMiniString=$constructor("ZodMiniString",(inst,def)=>{$ZodString.init(
inst,def),ZodMiniType.init(inst,def)});function string2(params){return _string(ZodMiniString,params)}var ZodMiniNumber=$constructor("ZodMiniNumber",(inst,def)=>{$ZodNumber.init(inst,def),ZodMiniType.init(inst,def)});function number2(params){
return _number(ZodMiniNumber,params)}var ZodMiniBoolean=$constructor("ZodMiniBoolean",(inst,def)=>{$ZodBoolean.init(inst,def),ZodMiniType.init(inst,def)});function boolean2(params){
return _boolean(ZodMiniBoolean,params)}var ZodMiniArray=$constructor("ZodMiniArray",(inst,def)=>{$ZodArray.init(inst,def),ZodMiniType.init(inst,def)});function array(element,params){
return new ZodMiniArray({type:"array",element,...normalizeParams(params)})}var ZodMiniObject=$constructor("ZodMiniObject",(inst,def)=>{$ZodObject.init(inst,def),ZodMiniType.init(inst,def),installLazyProp(
inst,"shape",self=>self._zod.def.shape,!1)});function object(shape,params){let def={type:"object",shape:shape??{},...normalizeParams(
params)};return new ZodMiniObject(def)}function extend2(schema,shape){return extend(schema,shape)}var ZodMiniUnion=$constructor("ZodMiniUnion",(inst,def)=>{$ZodUnion.init(inst,def),ZodMiniType.init(inst,def)});function union(options,params){
return new ZodMiniUnion({type:"union",options,...normalizeParams(params)})}var ZodMiniRecord=$constructor("ZodMiniRecord",(inst,def)=>{$ZodRecord.init(inst,def),ZodMiniType.init(inst,def)});function record(keyType,valueType,params){
return!valueType||!valueType._zod?new ZodMiniRecord({type:"record",keyType:string2(),valueType:keyType,...normalizeParams(
valueType)}):new ZodMiniRecord({type:"record",keyType,valueType,...normalizeParams(params)})}var ZodMiniEnum=$constructor("ZodMiniEnum",(inst,def)=>{$ZodEnum.init(inst,def),ZodMiniType.init(inst,def),inst.options=
getEnumValues(def.entries)});function _enum(values,params){let entries=Array.isArray(values)?Object.fromEntries(values.map(
v=>[v,v])):values;return new ZodMiniEnum({type:"enum",entries,...normalizeParams(params)})}var ZodMiniLiteral=$constructor("ZodMiniLiteral",(inst,def)=>{$ZodLiteral.init(inst,def),ZodMiniType.init(inst,def)});function literal(value,params){
return new ZodMiniLiteral({type:"literal",values:Array.isArray(value)?value:[value],...normalizeParams(params)})}var ZodMiniOptional=$constructor("ZodMiniOptional",(inst,def)=>{$ZodOptional.init(inst,def),ZodMiniType.init(inst,def)});
function optional(innerType){return new ZodMiniOptional({type:"optional",innerType})}var import_node_fs5=require("node:fs");var version2="0.11.0";var import_node_fs3=require("node:fs"),import_node_path3=require("node:path");function parseOrUndefined(json,schema){return schema.safeParse(json).data}function parseJson(text){try{return text===void 0?
void 0:JSON.parse(text)}catch{return}}function readJson(file){return statPath(file)&&parseJson(ignoreMissingFile(()=>(0,import_node_fs3.readFileSync)(
file,"utf8")))}var InvalidRecord=class extends MithraError{constructor(file,defect){super(`${file} is invalid (${defect}\
). Repair or delete it.`);this.file=file;this.description=`${file} is invalid (${defect})`}file;description};function ignoreInvalid(){}
function readRecord(file,schema,onInvalid){let text=statPath(file)&&ignoreMissingFile(()=>(0,import_node_fs3.readFileSync)(
file,"utf8"));if(text===void 0)return;let json=parseJson(text),value=json===void 0?void 0:parseOrUndefined(json,schema);
if(value!==void 0)return value;let error=new InvalidRecord(file,json===void 0?"not JSON":"missing or mistyped fields");if(!onInvalid)
throw error;return onInvalid(error)}function readRecords(directory,schema,onInvalid){return listDirectory(directory).flatMap(
name=>name.endsWith(".json")&&readRecord((0,import_node_path3.join)(directory,name),schema,onInvalid)||[])}function writeRecord2(file,value,options){writeAtomic(file,`${JSON.stringify(value)}
`,options)}function encodeFileName(text){let name=text.replace(/[^\w.-]|^\./g,char=>`%${char.charCodeAt(0).toString(16)}`);if(name.
length<=160)return name;let hash=0n;for(let char of text)hash=BigInt.asUintN(64,(hash^BigInt(char.codePointAt(0)??0))*0x100000001b3n);
return`${hash.toString(36)}-${name.slice(-140)}`}var import_node_path4=require("node:path");var HEARTBEAT_TIMEOUT_MS=25e3;function hasRecentHeartbeat(file){return Date.now()-(statPath(file)?.mtimeMs??0)<HEARTBEAT_TIMEOUT_MS}var import_node_fs4=require("node:fs");var HOST_NAMESPACE="pid:[4026531836]",namespaceSuffix;function getNamespaceSuffix(){if(namespaceSuffix===void 0){let namespace=process.
platform==="linux"?(0,import_node_fs4.readlinkSync)("/proc/self/ns/pid"):HOST_NAMESPACE;namespaceSuffix=namespace===HOST_NAMESPACE?
"":`@${namespace.replace(/\D/g,"")}`}return namespaceSuffix}function isInOtherNamespace({started}){return started!==""&&
started.replace(/^[^@]*/,"")!==getNamespaceSuffix()}function inspectProcess(pid){try{if(process.platform==="linux"){let line2=(0,import_node_fs4.readFileSync)(
`/proc/${pid}/stat`,"utf8"),fields=line2.slice(line2.lastIndexOf(")")+2).split(" ");return{state:fields[0]??"",parent:Number(
fields[1]),started:`${fields[19]}${getNamespaceSuffix()}`}}let{execFileSync}=require("node:child_process"),options={encoding:"\
utf8",env:{LC_ALL:"C",TZ:"UTC"}},line=execFileSync("/bin/ps",["-o","state=,ppid=,lstart=","-p",`${pid}`],options),[state="",
parent,...started]=line.trim().split(/\s+/);return{state,parent:Number(parent),started:started.join("").replace(/\W/g,"")}}catch{
return}}function identifyProcess(pid){return{pid,started:inspectProcess(pid)?.started??""}}function isRunning({pid,started}){
try{if(!(pid>0))return!1;process.kill(pid,0)}catch(error){if(getErrorCode(error)!=="EPERM")return!1}let status=inspectProcess(
pid);return status!==void 0&&status.started===started&&!status.state.startsWith("Z")}function listAncestorPids(){let pids=[];
for(let pid=process.ppid;pid&&pid>1;pid=inspectProcess(pid)?.parent)pids.push(pid);return pids}var BatchWriteSchema=object({file:string2(),stamp:string2(),content:optional(string2())});function getBoardPath({home},...path){return[home,"board",...path].join("/")}function getStatePath({home},...path){return[
home,"run",...path].join("/")}function expandPath(path,userHome){return(0,import_node_path4.resolve)(userHome,path.replace(/^~(\/|$)/,"./"))}function getHomeDirectories(env){let userHome=env.HOME||require("node:os").homedir();return{home:env.MITHRA_HOME?expandPath(
env.MITHRA_HOME,userHome):(0,import_node_path4.join)(userHome,".mithra"),userHome}}var memoryCache=new Map;function getFilesFingerprint(files){return`${version2} ${files.map(getFileFingerprint).join(" ")}`}
function memoizeByFiles(kind,files,compute,isValid){let key=`${kind} ${files[0]}`,fingerprint=getFilesFingerprint(files),
entry=memoryCache.get(key);return(entry?.fingerprint!==fingerprint||isValid?.(entry.value)===!1)&&memoryCache.set(key,{fingerprint,
value:compute(fingerprint)}),memoryCache.get(key)?.value}function writeCacheFile(ctx,file,text){try{!ctx.readOnly&&statPath(
getStatePath(ctx))&&writeAtomic(file,text,{durable:!1})}catch{}}function cacheByFiles(ctx,kind,files,compute,isValid){return memoizeByFiles(
kind,files,fingerprint=>{let file=getStatePath(ctx,"cache",kind,encodeFileName(files[0]?.replace(`${ctx.home}/`,"")??"")),
cachedText=statPath(file)?.isFile()?ignoreMissingFile(()=>(0,import_node_fs5.readFileSync)(file,"utf8")):void 0,header=`${fingerprint}\

`,entry=cachedText?.startsWith(header)?parseJson(cachedText.slice(header.length)):void 0;if(entry!==void 0&&isValid?.(entry)!==
!1)return entry;let value=compute();return writeCacheFile(ctx,file,header+JSON.stringify(value)),value},isValid)}function rejectEngine(){throw new Error("only YAML is supported")}var normalizeLoneCr=text=>text.replace(/\r(?!\n)/g,`
`);function quotePlainValues(source){let quoteValue=(_,start,value)=>start+JSON.stringify(value.trim());return source.replace(
/^([\w -]+: +| *- +)(\*(?:(?! #).)*)/gm,quoteValue).replace(/^(\w[\w -]*: +)([^\s"'[{|>#][^#\r\n]*?: (?:(?! #).)*)/gm,quoteValue).
replace(/^[\w -]+: +\[.*/gm,line=>line.replace(/([[,] *)(\*[^,\]"'{]*)(?=[,\]])/g,quoteValue))}function normalizeIndentation(source){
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
`)[0]?.replace(/:$/,"")}`)}}function readDocument(ctx,file){return statPath(file)?cacheByFiles(ctx,"documents",[file],()=>{try{let{data,content}=parseFrontMatter(
readText(file)??"");return Object.keys(data).length||!/^\s*\w+ *: /.test(content)?{data}:{data:{},problem:`${file}: put \
the settings between two lines of ---`}}catch(error){return{data:{},problem:`${file}: ${getErrorMessage(error).replace(`${file}\
 `,"it ")}`}}}):{data:{}}}var PendingSettingsSchema=record(string2(),object({came:array(string2()),instead:optional(string2())}));function getPendingSettingsPath(ctx,projectId){
return getStatePath(ctx,"unaccepted",`${encodeFileName(projectId)}.json`)}var InvalidPendingSettings=class extends MithraError{};
function readPendingSettings(ctx,projectId){return readRecord(getPendingSettingsPath(ctx,projectId),PendingSettingsSchema,
({description})=>{throw new InvalidPendingSettings(`${description}. Review project.md, then run in the project: mithra s\
ync --accept`)})}function getAcceptedValue(pending,key,storedValue){return pending?.[key]?.came.includes(storedValue??"")?
pending[key].instead:storedValue}function stripControlCharacters(text){return text.replace(/\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g,
"")}function collapseWhitespace(text){return text.split(/[\r\n\u2028\u2029]/).map(line=>stripControlCharacters(line).trim()).
filter(Boolean).join(" ")}function truncateText(text,length){return text.length<=length?text:`${text.slice(0,length-1).replace(
/[\ud800-\udbff]$/,"")}\u2026`}function hashTexts(...parts){let{createHash}=require("node:crypto");return createHash("sha256").update(parts.join("\0")).
digest("hex").slice(0,12)}var LocationSchema=object({id:string2(),name:string2(),root:string2(),commonDir:string2(),inode:string2(),seen:string2(),
remote:optional(string2()),splitFrom:optional(object({id:string2(),orders:array(string2())}))}),LocationsSchema=array(LocationSchema);
function readLocations(ctx){let file=getStatePath(ctx,"projects.json");return memoizeByFiles("locations",[file],()=>readRecord(
file,LocationsSchema)??[])}function isPresent(location){return statPath(location.commonDir)!==void 0}function getProjectFilePath({folder:directory}){
return(0,import_node_path5.join)(directory,"project.md")}function parseProjectIds({id,formerly}){return[id,formerly].flat().
filter(value=>typeof value=="string"&&/^[\w-]+$/.test(value))}function listProjectIds(ctx,project){return parseProjectIds(
readDocument(ctx,getProjectFilePath(project)).data)}function findLocationByIds(ctx,ids,name){let matches=readLocations(ctx).
filter(location=>ids.length?ids.includes(location.id):location.name===name);return matches.length>1?matches.find(isPresent)??
matches[0]:matches[0]}function readDefaultBranchSetting(ctx,id,directory){let raw=Object.entries(readDocument(ctx,getProjectFilePath({folder:directory})).
data).findLast(([key])=>/^default[-_ ]?branch$/i.test(key))?.[1],storedValue=typeof raw=="string"&&isValidBranchName(raw.
trim())?raw.trim():void 0;try{return getAcceptedValue(readPendingSettings(ctx,id),"defaultBranch",storedValue)}catch(error){
if(error instanceof InvalidPendingSettings)return;throw error}}function loadProject(ctx,name){let directory=getBoardPath(
ctx,"projects",name),ids=listProjectIds(ctx,{folder:directory}),location=findLocationByIds(ctx,ids,name),id=location?.id??
ids[0]??name,defaultBranch=readDefaultBranchSetting(ctx,id,directory);return{name,id,folder:directory,...defaultBranch&&
{defaultBranch},...location?.commonDir&&{root:location.root,commonDir:location.commonDir}}}function listProjectNames(ctx){
return listDirectory(getBoardPath(ctx,"projects")).filter(name=>!name.startsWith(".")&&statPath(getBoardPath(ctx,"projec\
ts",name))?.isDirectory())}function listProjects(ctx){return listProjectNames(ctx).map(name=>loadProject(ctx,name))}function findProjectById(ctx,id){if(!id)return;let name=readLocations(ctx).find(location=>location.id===id)?.name,cachedProject=name&&
statPath(getBoardPath(ctx,"projects",name))&&loadProject(ctx,name);return cachedProject&&cachedProject.id===id?cachedProject:
listProjects(ctx).find(project=>project.id===id)}function findCheckoutLocation(ctx,{commonDir}){return readLocations(ctx).
find(location=>location.commonDir===commonDir)}function findRegisteredProject(ctx,checkout){let project=findProjectById(
ctx,findCheckoutLocation(ctx,checkout)?.id);return project&&{...project,root:findCheckoutLocation(ctx,checkout)?.root,commonDir:checkout.
commonDir}}function formatTimestamp(time2){return new Date(time2).toISOString().replace(/\.\d+/,"")}function formatLocalDate(time2){
return formatTimestamp(time2-new Date(time2).getTimezoneOffset()*6e4).slice(0,10)}var MONTHS=["jan","feb","mar","apr","may","jun","jul","aug","sep","oct","nov","dec"];function parseDateParts(text){let yearFirst=text.
match(/^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:$|[t ]\d)/);if(yearFirst)return yearFirst.slice(1);let[,first,separator,second,
year]=text.match(/^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})$/)??[];if(year)return separator==="."||Number(first)>12||first===second?
[year,second,first]:Number(second)>12?[year,first,second]:void 0;let monthNameMatch=text.match(/^(?:(\d\d?)(?:st|nd|rd|th|\.)?[ -])?([a-z]{3})[a-z]*\.?(?: (\d\d?)(?:st|nd|rd|th)?)?,?[ -](\d{4})$/);
return monthNameMatch?[monthNameMatch[4],MONTHS.indexOf(monthNameMatch[2]??"")+1,monthNameMatch[1]??monthNameMatch[3]]:void 0}
function parseDate(text){let[year=0,month=0,day=0]=parseDateParts(text.trim().toLowerCase())?.map(Number)??[],date2=new Date(
Date.UTC(year,month-1,day));return date2.getUTCMonth()===month-1&&date2.getUTCDate()===day?date2.toISOString().slice(0,10):
void 0}function getHeartbeatFile(ctx,{pid,started}){return getStatePath(ctx,"heartbeats",encodeFileName(`${pid}-${started}`))}function isProcessAlive(ctx,id){return isInOtherNamespace(id)?hasRecentHeartbeat(getHeartbeatFile(ctx,id)):isRunning(id)}var IDLE_TIMEOUT_MS=30*6e4,AgentSchema=object({key:string2(),kind:_enum(["session","worker"]),pid:number2(),started:string2(),
since:number2(),cwd:string2(),project:optional(string2()),run:optional(string2()),order:optional(string2()),backgroundId:optional(
string2())});function resolveSessionKey(ctx,pid){let key=`s${pid}`,qualifiedKey=`${key}-${getNamespaceSuffix().slice(1)||
"host"}`;if(statPath(getAgentPath(ctx,qualifiedKey)))return qualifiedKey;let agent=readAgent(ctx,key);return agent&&isInOtherNamespace(
agent)&&identifyProcess(pid).started?qualifiedKey:key}function getWorkerKey(run){return`run-${encodeFileName(run)}`}function getAgentPath(ctx,key,...path){
return getStatePath(ctx,"sessions",key,...path)}function readAgent(ctx,key){return readRecord(getAgentPath(ctx,key,"agen\
t.json"),AgentSchema,ignoreInvalid)}function assertValidSessionRecord(ctx,pid){readRecord(getAgentPath(ctx,resolveSessionKey(
ctx,pid),"agent.json"),AgentSchema)}function getLastActiveTime(ctx,key){return statPath(getAgentPath(ctx,key,"agent.json"))?.mtimeMs??0}function listAgentKeys(ctx){
return listDirectory(getStatePath(ctx,"sessions"))}function isAgentRunning(ctx,agent){return agent.kind==="session"&&isInOtherNamespace(
agent)?!isIdle(ctx,agent,Date.now()):isProcessAlive(ctx,agent)}function listRunningAgents(ctx){return listAgentKeys(ctx).
flatMap(key=>readAgent(ctx,key)??[]).filter(agent=>isAgentRunning(ctx,agent))}function isIdle(ctx,agent,now){return agent.
kind==="session"&&now-getLastActiveTime(ctx,agent.key)>=IDLE_TIMEOUT_MS}function findActiveAgent(ctx,key,now){let agent=readAgent(
ctx,key);return agent&&!isIdle(ctx,agent,now)&&isAgentRunning(ctx,agent)?agent:void 0}var USER_ACTOR={kind:"person",key:"person"};function createSessionAgent(ctx,cwd){let pid=Number(ctx.env.CLAUDE_PID)||process.
ppid,checkout=findCheckout(cwd),project=checkout&&findCheckoutLocation(ctx,checkout)?.id;return{key:resolveSessionKey(ctx,
pid),kind:"session",...identifyProcess(pid),since:ctx.now(),cwd,project}}function findActor(ctx,inHook){let{MITHRA_RUN,CLAUDE_PID,
CLAUDE_PROJECT_DIR}=ctx.env;if(MITHRA_RUN){let worker=readAgent(ctx,getWorkerKey(MITHRA_RUN));if(worker)return worker;throw new MithraError(
`Run ${MITHRA_RUN} has ended, so its worker is no longer authorized.`)}if(CLAUDE_PID||inHook)return readAgent(ctx,resolveSessionKey(
ctx,Number(CLAUDE_PID)||process.ppid))??createSessionAgent(ctx,resolveRealPath(CLAUDE_PROJECT_DIR??ctx.cwd));if(!listAgentKeys(
ctx).length)return USER_ACTOR;let ancestorPids=listAncestorPids();for(let pid of ancestorPids)assertValidSessionRecord(ctx,
pid);return listRunningAgents(ctx).find(agent=>!isInOtherNamespace(agent)&&ancestorPids.includes(agent.pid))??USER_ACTOR}function createContext({cwd=process.cwd(),env=process.env,inHook=!1,actor,readOnly}={}){let{home,userHome}=getHomeDirectories(
env),baseContext={home:resolveRealPath(home),userHome,pluginRoot:(0,import_node_path6.dirname)(__dirname),cwd,env,readOnly,
now:Date.now,events:[]};return{...baseContext,actor:actor??findActor(baseContext,inHook)}}var import_node_path11=require("node:path");function splitList(text){return(text.match(/(?:\{[^{}]*\}|[^,])+/g)??[]).map(item=>item.trim()).filter(Boolean)}var STATUSES=["proposed","approved","review","incomplete","done","dropped"],ARTS=["autonomous","dialogue","decision"],ORIGINS=[
"person","session","worker","goal","merge","import","mail","inbox"];function isClosed({status}){return status==="done"||
status==="dropped"}function isUntrusted({origin}){return origin==="mail"||origin==="inbox"}function isBlockedByRun({status,
art,reason}){return status==="approved"&&art==="dialogue"&&reason!==void 0}function listOpenQuestions(order){return order.
questions.filter(({answer})=>answer===void 0)}function parseLanded(value=""){let[,commit,branch,machine,fingerprints]=/^([\da-f]{7,64}) on (\S+)(?: at (\S+)(?: \((.+)\))?)?$/.
exec(value)??[];return commit&&branch?{commit,branch,machine,fingerprints:fingerprints?.split(" ")}:void 0}function normalizeId(id){return id.toLowerCase()}function compareText(a="~",b="~"){return a<b?-1:a>b?1:0}function compareOrders(a,b){
return a.priority-b.priority||compareText(a.due,b.due)||compareText(a.created,b.created)}var WEEKDAYS=["monday","tuesday","wednesday","thursday","friday","saturday","sunday"];var MAX_START_LENGTH=100,TIME_SUFFIX=/(?:^|(?<=\d)T|,? (?:at )?)(\d\d?)(?::(\d\d)(?::(\d\d)(?:\.\d+)?)? ?([ap]m)?| ?([ap]m))$/i,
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
name,key,before:line.slice(0,index),value,after:line.slice(index+value.length)}}function formatTitle(order,length=100){let title=truncateText(collapseWhitespace(order.title),length)||"(no title)";return isUntrusted(
order)?`[untrusted ${order.origin}] ${JSON.stringify(title)}`:title}var import_node_path7=require("node:path");function findBlockingGoal({unlanded},order,id){return unlanded.find(piece=>piece.goal!==order.goal&&[piece.id,piece.epic].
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
 form a dependency cycle: ${formatChain([...cycle,first])}`}});return[...unknown,...cycleProblems]}function listStructuralLines(text){let structuralLines=[];for(let match of text.matchAll(/^(\uFEFF?) {0,3}(#{1,6}(?!#)|`{3,}|~{3,}|<!--)([^\r\n]*)/gm)){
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
this order has no id; write any word after ORDER"}),order.doubt="it has no id"),order}function parseOrders(text){let{segments,problems}=scanDocument(text),parts=segments.map(({text:text2,line,isOrder})=>isOrder?
{text:text2,order:parseOrderBlock(text2,line,problems)}:{text:text2}),orders=parts.flatMap(({order})=>order??[]),firstOrdersById=new Map;
for(let order of orders){let first=firstOrdersById.get(normalizeId(order.id));first?order.id&&(problems.push({line:order.
line,message:`${order.id}: this id is also used at line ${first.line}; change one of them`}),first.doubt=order.doubt=`it\
s id is used twice, at lines ${first.line} and ${order.line}`):firstOrdersById.set(normalizeId(order.id),order)}return{parts,
orders,problems}}function getOrdersPath(project){return(0,import_node_path7.join)(project.folder,"ORDERS.md")}function getArchivePath(project){
return(0,import_node_path7.join)(project.folder,"ARCHIVE.md")}function readOrdersFile(file){return memoizeByFiles("order\
s",[file],()=>parseOrders(readText(file)??""))}function buildOutline({parts,orders,problems}){return{orders,problems,lengths:parts.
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
project,ambiguousOrders,new Map,[{line:1,message:getErrorMessage(error)}])}}),now:ctx.now}}function describeUnmetDependency(queue,order){let[id]=listDependencies(queue,order);if(id===void 0)return order.awaits?.[0]&&
`${order.awaits[0]} in another project`;let goal=findBlockingGoal(queue,order,id);if(goal)return`${id}, whose goal has n\
ot landed (mithra land ${goal})`;let status=queue.statusOf(id);return status?status==="dropped"?`${id}, which was droppe\
d`:id:`${id}, which doesn't exist`}function findOrderBlocker(queue,order){if(order.doubt)return{code:"ambiguous-text",message:order.
doubt};if(queue.childrenOf(order.id).length)return{code:"epic",message:"it is an epic, and closes with its orders"};if(listOpenQuestions(
order).length)return{code:"open-question",message:"it waits for an answer"};let dependency=describeUnmetDependency(queue,
order);if(dependency)return{code:"dependency",message:`it waits for ${dependency}`};let delayed=[order,order.epic?queue.
get(order.epic):void 0].find(candidate=>candidate?.start&&getOrderStartMs(candidate)>queue.now());return delayed&&{code:"\
before-start",message:`it starts at ${delayed.start}`}}function isScheduled(order,now){return!isClosed(order)&&(order.repeat!==
void 0||getOrderStartMs(order)>now)}function findRunBlocker(order,{queue,claimed,attempts=0,maxAttempts=1/0}){if(isUntrusted(
order))return{code:"untrusted-origin",message:`it has the untrusted origin ${order.origin}, so it never runs unattended`};
if(order.status==="review")return{code:"in-review",message:"it is in review"};if(order.status!=="approved")return{code:"\
not-approved",message:`it is ${order.status}`};if(order.art!=="autonomous")return{code:"not-autonomous",message:`it is a\
 ${order.art} order`};if(order.zone==="red")return{code:"red-zone",message:"it is a red piece of a goal, which no worker\
 gets"};let blocker=findOrderBlocker(queue,order);if(blocker)return blocker;if(order.origin!=="import"&&queue.hadChildren(
order.id))return{code:"completed-epic",message:`it is an epic whose orders are closed (mithra done ${order.id})`};if(claimed)
return{code:"claimed",message:claimed};if(attempts>=maxAttempts)return{code:"attempts-exhausted",message:`it has used it\
s ${maxAttempts} attempts`}}var MAX_SUMMARY_ORDERS=12;function toOrderLine(queue,order){let{id,title,status,art,priority,origin,due,repeat,created,epic,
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
validUntil)}var FIELD_PATTERNS={host:/^[\w.:-]+$/,port:/^[1-9]\d{0,4}$/,user:/\S/,passwordCommand:/\S/,folder:/\S/,ca:/\S/,starttls:/^(true|false)$/,
senders:/^[^\s@<>]*@[^\s@<>*]+$/},MAIL_KEYS=Object.keys(FIELD_PATTERNS),MAIL_SETTING_DESCRIPTION="a map of host, port (a\
 number), user, passwordCommand, folder, ca, starttls (true or false) and senders (addresses, or @domain), and never a p\
assword; set one part with mithra config mail.<part> <value>";function findMailKey(input){let normalizedKey=input.toLowerCase().
replace(/[-_ ]/g,"");return MAIL_KEYS.find(field=>field.toLowerCase()===normalizedKey)}function parseSender(input){let address=(input.
match(/<(.+)>/)?.[1]??input).trim().toLowerCase();return/^[^@\s]+\.\w+$/.test(address)?`@${address}`:address.replace(/^\*@/,
"@")}function parseMailSetting(raw){if(typeof raw!="object"||raw===null||Array.isArray(raw))return;let mail={};for(let[input,
value]of Object.entries(raw)){let field=findMailKey(input);if(value==null)continue;let items=field==="senders"?[value].flat():
[value];if(!field||!items.every(item=>typeof item=="string"))return;let parsed=field==="senders"?items.flatMap(item=>splitList(
item)).map(parseSender):`${value}`.trim();if(![parsed].flat().every(item=>FIELD_PATTERNS[field].test(item)))return;mail[field]=
parsed}return mail}function defineScalar(initial,expects,parseText){return{initial,expects,read:raw=>typeof raw=="string"?parseText(raw.trim()):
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
return/^(?!1080$|3128$)[1-9]\d{3,4}$/.test(item)&&Number(item)>=1024&&Number(item)<=65535}var TIME_PATTERN="(?:[01]?\\d|2\
[0-4])(?::[0-5]\\d)?",DELIVERY_MODES=["local","branch","pr"],PROJECT_SETTINGS={focus:defineInteger(6,1,6),test:defineString(
"a shell command"),setup:defineString("a shell command"),build:defineString("a shell command"),typecheck:defineString("a\
 shell command"),lint:defineString("a shell command"),deploy:defineString("a shell command"),defaultBranch:defineScalar(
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
!0),notify:defineString("a shell command"),mail:{initial:void 0,expects:MAIL_SETTING_DESCRIPTION,read:parseMailSetting},
allow:defineList()};var import_node_path8=require("node:path");var import_node_fs6=require("node:fs");function getContentText(content){return typeof content=="string"?content:(content??[]).map(block=>block.text??"").join("\
 ")}function formatStep({type,name,text,input={},is_error,content}){return type==="tool_use"?`${name==="StructuredOutput"?
"Report":name}: ${input.command??input.file_path??input.pattern??input.summary??""}`:type==="tool_result"?is_error?`fail\
ed: ${getContentText(content)}`.replace(/^failed: PreToolUse:\w+ hook error/,"denied"):"":text??""}function readTranscript(logFile){
let events=[],plainLines=[];for(let line of ignoreMissingFile(()=>(0,import_node_fs6.readFileSync)(logFile,"utf8"))?.split(
`
`)??[])try{events.push({...JSON.parse(line)})}catch{line.startsWith("{")||plainLines.push(line)}let result=events.findLast(
({type})=>type==="result"),messages=events.flatMap(({message})=>Array.isArray(message?.content)?[message]:[]),replies=new Map(
messages.filter(({model})=>model&&model!=="<synthetic>").map(({id,usage})=>[id,usage])),tokenCounts=result?.modelUsage?Object.
values(result.modelUsage).flatMap(usage=>[usage.inputTokens,usage.outputTokens,usage.cacheCreationInputTokens]):[...replies.
values()].flatMap(usage=>[usage?.input_tokens,usage?.output_tokens,usage?.cache_creation_input_tokens]);return{result,answered:replies.
size>0,usd:result?.total_cost_usd??(replies.size?void 0:0),tokens:tokenCounts.reduce((sum,count)=>sum+(count??0),0),steps:messages.
flatMap(({content})=>content.map(formatStep)).map(step=>truncateText(collapseWhitespace(step),300)).filter(Boolean),plainOutput:plainLines.
join(`
`).trim()}}var ProcessSchema=object({pid:number2(),started:string2()}),ChargeSchema=object({id:string2(),kind:string2(),began:number2(),
owner:ProcessSchema,cap:number2(),usd:optional(number2()),tokens:number2(),answered:optional(boolean2())}),EndStateSchema=_enum(
["landed","unchanged","waiting","review","blocked","failed","parked","postponed","stopped"]),OutcomeSchema=object({state:EndStateSchema,
why:optional(string2()),conflicts:optional(array(string2()))}),RunSchema=extend2(ChargeSchema,{kind:literal("run"),project:string2(),
projectId:string2(),order:string2(),title:string2(),task:optional(string2()),goal:optional(string2()),branch:string2(),target:string2(),
baseCommits:optional(array(string2())),attempt:number2(),model:string2(),state:union([literal("running"),EndStateSchema]),
stage:_enum(["setup","work","merge","test","review","land"]),why:optional(string2()),outcome:optional(OutcomeSchema),ended:optional(
number2()),child:optional(ProcessSchema),given:optional(object({commits:array(string2()),branchAt:optional(string2()),hooks:optional(
array(string2())),harvest:optional(object({tip:string2(),more:boolean2(),leftovers:optional(boolean2())}))})),rejected:optional(
object({state:_enum(["failed","blocked"]),why:string2()})),hookError:optional(string2()),checks:optional(array(object({name:string2(),
status:_enum(["passed","failed","failed-on-base"])}))),tip:optional(string2()),summary:optional(string2()),finished:optional(
boolean2()),deferredCost:optional(object({usd:number2(),tokens:number2()})),review:optional(string2()),checked:optional(
object({from:string2(),base:string2(),commit:string2()})),verifiedSettings:optional(string2()),tests:optional(_enum(["pa\
ssed","failed","clash","none"])),causes:array(string2()),checkSettings:optional(string2()),changesYellowPath:optional(boolean2()),
mergeOrder:optional(string2()),fetchWarning:optional(string2()),denied:array(string2()),kept:optional(string2())});function getDayDirectory(ctx,day,...path){return getStatePath(ctx,"runs",day,...path)}function getRunFilePath(ctx,id,name){
return getDayDirectory(ctx,id.slice(0,10),id.slice(11),name)}function readDailyRecords(ctx,day,schema,onInvalid){let directory=getDayDirectory(ctx,day);return listDirectory(directory).
flatMap(name=>readRecord((0,import_node_path8.join)(directory,name,"run.json"),schema,onInvalid)??[])}function listDailyCharges(ctx,day){
return readDailyRecords(ctx,day,ChargeSchema,ignoreInvalid)}function readCostFromLogs(ctx,{id,cap}){let transcripts=listDirectory(getRunFilePath(ctx,id,"")).filter(name=>name.endsWith(
".jsonl")).map(name=>readTranscript(getRunFilePath(ctx,id,name))),reportedUsd=transcripts.reduce((sum,{usd})=>sum+(usd??
0),0);return{usd:transcripts.some(({usd})=>usd===void 0)?Math.max(cap,reportedUsd):reportedUsd,tokens:transcripts.reduce(
(sum,{tokens})=>sum+tokens,0),answered:transcripts.some(({answered})=>answered)}}var AttemptRecordSchema=object({projectId:string2(),order:string2(),run:string2(),failures:array(string2()),why:optional(
string2())});function formatDollars(usd){return usd>0&&usd<.005?"<$0.01":`$${usd.toFixed(2)}`}function listLandings(ctx,day){return listDirectory(
getDayDirectory(ctx,day,"landings")).filter(name=>!name.startsWith("."))}var NEARBY_DAY_OFFSETS=[-2,-1,1,2];function getTodaysSpend(ctx){let today=formatLocalDate(ctx.now()),charges=listDailyCharges(
ctx,today),landingCount=listLandings(ctx,today).length;for(let offset of NEARBY_DAY_OFFSETS){let day=formatTimestamp(Date.
parse(today)+offset*864e5).slice(0,10);charges.push(...listDailyCharges(ctx,day).filter(({began})=>formatLocalDate(began)===
today)),landingCount+=listLandings(ctx,day).filter(run=>formatLocalDate(Number(readText(getDayDirectory(ctx,day,"landing\
s",run)))||0)===today).length}return sumSpend(ctx,today,charges,landingCount)}function sumSpend(ctx,day,charges,landings){
let spend={day,usd:0,reserved:0,runs:0,tokens:0,landings};for(let charge of charges){let isAbandoned=charge.usd===void 0&&
charge.kind!=="run"&&!isProcessAlive(ctx,charge.owner),{usd,tokens}=isAbandoned?readCostFromLogs(ctx,charge):charge;usd===
void 0&&(spend.reserved+=charge.cap),spend.usd+=usd??0,spend.tokens+=tokens,charge.kind==="run"&&(usd!==0||tokens>0||charge.
answered)&&spend.runs++}return spend}var import_node_path9=require("node:path");var NETWORK_VARIABLES="(HTTPS?|NO)_PROXY|(https?|no)_proxy|SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS",SAFE_VARIABLES=new RegExp(
`^(${["HOME|USER|LOGNAME|SHELL|LANG|LC_\\w+|TZ|TMPDIR|DO_NOT_TRACK|XDG_(CONFIG|CACHE|DATA)_HOME","GIT_(AUTHOR|COMMITTER)\
_(NAME|EMAIL)|GIT_CONFIG_(GLOBAL|NOSYSTEM)",NETWORK_VARIABLES,"(JAVA|CARGO|RUSTUP|GEM|PNPM|VOLTA|ANDROID|COREPACK|PRE_CO\
MMIT|PREK)_HOME|(PYENV|RBENV|DOTNET)_ROOT|(NVM|ASDF|ASDF_DATA|DEVELOPER)_DIR","GO(ROOT|PATH|MODCACHE)|SDKROOT"].join("|")}\
)$`),CLIENT_VARIABLES=/^(ANTHROPIC_|CLAUDE_CONFIG_DIR$|CLAUDE_CODE_(OAUTH_TOKEN|USE_|SKIP_\w+_AUTH|MAX_|CLIENT_|DISABLE_NONESSENTIAL)|DISABLE_(TELEMETRY|ERROR_REPORTING|AUTOUPDATER))/,
GOOGLE_VARIABLES=/^(CLOUD_ML_|VERTEX_|GOOGLE_|GCLOUD_|CLOUDSDK_)/,PROVIDER_VARIABLES={CLAUDE_CODE_USE_BEDROCK:/^AWS_/,CLAUDE_CODE_USE_MANTLE:/^AWS_/,
CLAUDE_CODE_USE_ANTHROPIC_AWS:/^AWS_/,CLAUDE_CODE_USE_VERTEX:GOOGLE_VARIABLES,CLAUDE_CODE_USE_ANTHROPIC_GOOGLE_CLOUD:GOOGLE_VARIABLES,
CLAUDE_CODE_USE_FOUNDRY:/^AZURE_/},FORWARDED_SETTINGS=["apiKeyHelper","awsAuthRefresh","awsCredentialExport","gcpAuthRef\
resh","attribution","includeCoAuthoredBy"];function filterEnv(env,isIncluded){return Object.fromEntries(Object.entries(env).
filter(([name])=>isIncluded(name)))}function getClientDirectory(){return process.env.CLAUDE_CONFIG_DIR??(0,import_node_path9.join)(process.env.HOME??"/",".c\
laude")}function getProfileDirectory(){let{ANTHROPIC_CONFIG_DIR,XDG_CONFIG_HOME,HOME="/"}=process.env;return ANTHROPIC_CONFIG_DIR??
(0,import_node_path9.join)(XDG_CONFIG_HOME??(0,import_node_path9.join)(HOME,".config"),"anthropic")}function readClientState(){
let stateFile=(0,import_node_path9.join)(process.env.CLAUDE_CONFIG_DIR??process.env.HOME??"/",".claude.json");return readJson(
stateFile)}function findStoredLogin(){let credentials=readJson((0,import_node_path9.join)(getClientDirectory(),".credent\
ials.json")),state=readClientState();if(credentials?.claudeAiOauth||state?.primaryApiKey)return"Claude Code's own";let profileDirectory=getProfileDirectory(),
profile=process.env.ANTHROPIC_PROFILE||readText((0,import_node_path9.join)(profileDirectory,"active_config"))?.trim()||"\
default";return statPath((0,import_node_path9.join)(profileDirectory,"credentials",`${profile}.json`))?`the profile ${profile}`:
process.platform==="darwin"&&state?.oauthAccount?"in the keychain, if that is unlocked":void 0}function findProviderVariable(env){
return Object.keys(PROVIDER_VARIABLES).find(name=>env[name])}function getClientLogin(keepKey=process.env.MITHRA_KEEP_KEY===
"1"){let userSettings={};try{userSettings=JSON.parse(readText((0,import_node_path9.join)(getClientDirectory(),"settings.\
json"))?.trim()??"{}")??{}}catch{}let mergedEnv={...process.env,...userSettings.env};mergedEnv.ANTHROPIC_API_KEY&&!userSettings.
env?.ANTHROPIC_API_KEY&&!mergedEnv.ANTHROPIC_BASE_URL&&!keepKey&&(userSettings.apiKeyHelper||mergedEnv.CLAUDE_CODE_OAUTH_TOKEN||
findStoredLogin())&&delete mergedEnv.ANTHROPIC_API_KEY;let patterns=Object.entries(PROVIDER_VARIABLES).flatMap(([name,pattern])=>mergedEnv[name]?
[pattern]:[]);return{env:filterEnv(mergedEnv,name=>[CLIENT_VARIABLES,...patterns].some(pattern=>pattern.test(name))),networkEnv:filterEnv(
userSettings.env??{},name=>new RegExp(`^(${NETWORK_VARIABLES}|DO_NOT_TRACK)$`).test(name)),settings:{...Object.fromEntries(
Object.entries(userSettings).filter(([key])=>FORWARDED_SETTINGS.includes(key))),permissions:{deny:userSettings.permissions?.
deny??[]}}}}var API_LOGIN_ID="api";function findLoginId(){let{env,settings}=getClientLogin();if(findProviderVariable(env)||
env.ANTHROPIC_AUTH_TOKEN||env.ANTHROPIC_API_KEY||settings.apiKeyHelper)return API_LOGIN_ID;if(env.CLAUDE_CODE_OAUTH_TOKEN)
return`token-${hashTexts(env.CLAUDE_CODE_OAUTH_TOKEN)}`;let account=readClientState()?.oauthAccount;return account?.accountUuid?
`${account.accountUuid}.${account.organizationUuid}`:findStoredLogin()}var SHARED_WINDOWS=["five_hour","seven_day"],ReadingSchema=object({window:_enum([...SHARED_WINDOWS,"model"]),model:optional(
string2()),percent:number2(),resetTime:number2(),refused:optional(boolean2())}),RecordSchema=object({login:string2(),time:number2(),
reading:ReadingSchema});var MAX_WINDOW_MS=8*864e5,MIN_WINDOW_MS=5*36e5;function isCurrent({resetTime},now){return resetTime>now&&resetTime-now<=
MAX_WINDOW_MS}function filterReadings(candidates,now){return candidates.flatMap(candidate=>parseOrUndefined(candidate,ReadingSchema)??
[]).filter(reading=>isCurrent(reading,now))}function getRecordPath(ctx,{login,reading}){let scope=reading.model?`model-${reading.model}`:reading.window;return getStatePath(
ctx,"usage",`${encodeFileName(`${login}.${scope}`)}.json`)}function writeReadings(ctx,login,readings){if(login!==API_LOGIN_ID)
for(let reading of readings){let record2={login,time:ctx.now(),reading};writeRecord2(getRecordPath(ctx,record2),record2,
{durable:!1})}}function recordSessionUsage(ctx,rateLimits){let candidates=SHARED_WINDOWS.map(window=>{let{used_percentage:percent,resets_at:resetsAt=0}=rateLimits?.[window]??
{};return{window,percent,resetTime:resetsAt*1e3}}),readings=filterReadings(candidates,ctx.now());if(!readings.length||!readAgent(
ctx,ctx.actor.key))return readings;let lastReportPath=getAgentPath(ctx,ctx.actor.key,"usage"),report=JSON.stringify(candidates);
if(readText(lastReportPath)===report)return readings;let login=findLoginId();return login&&writeReadings(ctx,login,readings),
writeAtomic(lastReportPath,report,{durable:!1}),readings}function readCurrentRecords(ctx){let records=readRecords(getStatePath(
ctx,"usage"),RecordSchema,ignoreInvalid).filter(({reading})=>isCurrent(reading,ctx.now()));if(!records.length)return[];let login=findLoginId()??
records.toSorted((a,b)=>b.time-a.time)[0]?.login;return records.filter(record2=>record2.login===login)}function readUsage(ctx){
let windowOrder=ReadingSchema.shape.window.options;return readCurrentRecords(ctx).map(({reading})=>reading).sort((a,b)=>windowOrder.
indexOf(a.window)-windowOrder.indexOf(b.window))}function formatResetTime(resetTime,now){let date2=new Date(resetTime);return(formatLocalDate(resetTime)===formatLocalDate(
now)?"":date2.toDateString().slice(0,4))+date2.toTimeString().slice(0,5)}var import_node_path10=require("node:path");var ClaimSchema=object({project:string2(),order:string2(),epic:optional(string2()),files:array(string2()),siblings:optional(
array(object({order:string2(),files:array(string2())}))),holder:string2(),since:number2(),checkout:optional(string2()),branch:optional(
string2()),remote:optional(object({machine:string2(),who:string2(),expires:number2()}))});function inferClaim(project,file){let[,order,holder]=(0,import_node_path10.basename)(file).match(/^(.+)\.([^.]+)\.json$/)??
[];return order&&holder?{project,order,holder,files:["**"],since:statPath(file)?.mtimeMs??0}:void 0}function listStoredClaims(ctx,project){
return(project?[project]:listDirectory(getStatePath(ctx,"claims"))).flatMap(id=>readRecords(getStatePath(ctx,"claims",id),
ClaimSchema,({file})=>inferClaim(id,file)))}function getHolderActiveTime(ctx,{holder,since,checkout}){if(holder!=="perso\
n")return getLastActiveTime(ctx,holder);let gitDir=checkout&&findCheckout(checkout)?.gitDir;return Math.max(since,gitDir&&
statPath(`${gitDir}/index`)?.mtimeMs||0)}function isClaimActive(ctx,claim2){return claim2.remote?claim2.remote.expires>ctx.
now():claim2.holder==="person"?ctx.now()-getHolderActiveTime(ctx,claim2)<IDLE_TIMEOUT_MS:!!findActiveAgent(ctx,claim2.holder,
ctx.now())}function listAgentClaims(ctx,key){return listStoredClaims(ctx).filter(({holder})=>holder===key)}var EXPIRED_CLAIM_REASON=`its claim expired after ${IDLE_TIMEOUT_MS/6e4} idle minutes`;function countWaitingItems({waiting}){return Object.values(waiting).reduce((sum,count)=>sum+count,0)}function formatActiveClaims(ctx){let[claim2,...otherClaims]=listAgentClaims(ctx,ctx.actor.key).filter(candidate=>isClaimActive(
ctx,candidate)),project=findProjectById(ctx,claim2?.project);if(!claim2||!project)return;let order=getQueueSummary(ctx,project).
top.find(({id})=>id===claim2.order);return`${claim2.order}${order?` ${formatTitle(order,32)}`:""}${otherClaims.length?` \
+${otherClaims.length}`:""}`}function formatWaitingCount(ctx,projects){let waitingCount=projects.reduce((sum,project)=>sum+
countWaitingItems(getQueueSummary(ctx,project)),0);return waitingCount?`${waitingCount} for you`:void 0}function formatUsageWindows(ctx,sessionReadings){
let storedReadings=readUsage(ctx);return(storedReadings.length?storedReadings:sessionReadings).map(({window,model,percent,
resetTime})=>`${{five_hour:"5h",seven_day:"7d",model}[window]} ${Math.floor(percent)}% (${formatResetTime(resetTime,ctx.
now())})`)}function formatStatusLine(ctx,model,sessionUsage=[]){let checkout=findCheckout(ctx.cwd),project=checkout&&findRegisteredProject(
ctx,checkout),now=new Date(ctx.now()),parts=[project?.name??(0,import_node_path11.basename)(checkout?.root??ctx.cwd),checkout&&
truncateText(findCurrentBranch(checkout)??"detached",40),model,[now.getHours(),now.getMinutes()].map(value=>`${value}`.padStart(
2,"0")).join(":"),formatActiveClaims(ctx),formatWaitingCount(ctx,project?[project]:checkout?[]:listProjects(ctx)),`${formatDollars(
getTodaysSpend(ctx).usd)} today`,...formatUsageWindows(ctx,sessionUsage)];return collapseWhitespace(parts.filter(Boolean).
join(" \xB7 "))}function renderStatusLine(){try{let payload=parseJson((0,import_node_fs7.fstatSync)(0).isCharacterDevice()?void 0:(0,import_node_fs7.readFileSync)(
0,"utf8")),ctx=createContext({cwd:payload?.workspace?.current_dir??payload?.cwd});return formatStatusLine(ctx,payload?.model?.
display_name,recordSessionUsage(ctx,payload?.rate_limits))}catch(error){return`mithra: ${truncateText(collapseWhitespace(
getErrorMessage(error)),100)}`}}(0,import_node_fs7.writeSync)(1,`${renderStatusLine()}
`);
